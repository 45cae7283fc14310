% Each player tries to join the two ends of a long river. Its recursion runs round cycles and to the
% left, and its board has more than 64 cells.

role(red).
role(blue).

cell(Spot, X, Y) :- between(1, 23, X), between(1, 3, Y), name(X, Y, Spot).

name(X, Y, Spot) :- nth1(Y, [a, b, c], Letter), !, number_codes(X, Codes), atom_codes(Digits, Codes), atom_concat(Letter, Digits, Spot).

spot(Spot) :- cell(Spot, _, _).
source(Spot) :- cell(Spot, 1, _).
mouth(Spot) :- cell(Spot, 23, _).
beside(A, B) :- cell(A, X, Y), member(DX-DY, [1-0, -1-0, 0-1, 0-(-1)]), X2 is X + DX, Y2 is Y + DY, cell(B, X2, Y2).

state(holds(Player, Spot)) :- role(Player), spot(Spot).
state(turn(Player)) :- role(Player).
init(turn(red)).

operational(spot/1).
operational(beside/2).
operational(open/1).
progress(Spot) :- holds(_, Spot).

open(Spot) :- spot(Spot), \+ holds(_, Spot).

:- table reached/2.
reached(Player, To) :- reached(Player, From), beside(From, To), holds(Player, To).
reached(Player, Spot) :- source(Spot), holds(Player, Spot).

legal(Player, Spot) :- role(Player), open(Spot).
next(Player, Spot, holds(Player, Spot)).
next(_, _, holds(Player, Spot)) :- holds(Player, Spot).
next(Player, _, turn(Other)) :- role(Other), Other \= Player.

terminal :- \+ open(_).
goal(Player) :- reached(Player, Spot), mouth(Spot).
payoff(Player, N) :- role(Player), count([Spot], reached(Player, Spot), N).
