% Noughts and crosses, with cells written as coordinates and a rule that needs its arguments.

role(cross).
role(nought).

index(I) :- between(1, 3, I).

state(mark(X, Y, Player)) :- index(X), index(Y), role(Player).
state(turn(Player)) :- role(Player).
init(turn(cross)).

operational(free/2).
operational(index/1).

free(X, Y) :- \+ mark(X, Y, _), index(X), index(Y).

legal(Player, put(X, Y)) :- role(Player), free(X, Y).

next(Player, put(X, Y), mark(X, Y, Player)).
next(_, _, mark(X, Y, Player)) :- mark(X, Y, Player).
next(Player, _, turn(Other)) :- role(Other), Other \= Player.

run(_, _, _, _, _, 0).
run(Player, X, Y, DX, DY, N) :-
    N > 0, mark(X, Y, Player),
    X2 is X + DX, Y2 is Y + DY, Left is N - 1,
    run(Player, X2, Y2, DX, DY, Left).

line(Player) :- mark(X, Y, Player), member(DX-DY, [1-0, 0-1, 1-1, 1-(-1)]), run(Player, X, Y, DX, DY, 3).

terminal :- line(_) ; \+ free(_, _).
goal(Player) :- line(Player).
payoff(Player, Points) :- role(Player), (line(Player) -> Points = 2 ; Points = 0).
