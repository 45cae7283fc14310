% A problem for one player: put out a ring of lamps in five presses. Each problem starts from other lamps.

role(you).

lamp(Lamp) :- between(0, 7, Lamp).
wired(Button, Lamp) :- lamp(Button), member(Step, [0, 1, 7]), Lamp is (Button + Step) mod 8.

state(lit(Lamp)) :- lamp(Lamp).
state(dark(Lamp)) :- lamp(Lamp).
state(presses(N)) :- between(0, 5, N).

init(presses(0)).
random_init(Lamp, lit(Lamp)) :- lamp(Lamp).
random_init(Lamp, dark(Lamp)) :- lamp(Lamp).

operational(lamp/1).
operational(wired/2).
progress(N) :- presses(Made), between(1, Made, N).

legal(you, press(Button)) :- lamp(Button).

next(_, press(Button), lit(Lamp)) :- wired(Button, Lamp), dark(Lamp).
next(_, press(Button), dark(Lamp)) :- wired(Button, Lamp), lit(Lamp).
next(_, press(Button), lit(Lamp)) :- lit(Lamp), \+ wired(Button, Lamp).
next(_, press(Button), dark(Lamp)) :- dark(Lamp), \+ wired(Button, Lamp).
next(_, _, presses(N)) :- presses(Made), Made < 5, N is Made + 1.

goal(you) :- \+ lit(_).
terminal :- goal(you) ; presses(5).
payoff(you, N) :- count([Lamp], dark(Lamp), N).
