% Ataxx. A piece grows a new one on the next square, or jumps two squares. Either way it converts the
% enemy pieces beside where it lands. Whoever has more pieces at the end wins.

% ---- The board

row(1, [a7, b7, c7, d7, e7, f7, g7]).
row(2, [a6, b6, c6, d6, e6, f6, g6]).
row(3, [a5, b5, c5, d5, e5, f5, g5]).
row(4, [a4, b4, c4, d4, e4, f4, g4]).
row(5, [a3, b3, c3, d3, e3, f3, g3]).
row(6, [a2, b2, c2, d2, e2, f2, g2]).
row(7, [a1, b1, c1, d1, e1, f1, g1]).

cell(Square, X, Y) :- row(Y, Squares), nth1(X, Squares, Square).

square(Square) :- cell(Square, _, _).

distance(From, To, Steps) :- cell(From, X, Y), cell(To, ToX, ToY), Steps is max(abs(ToX - X), abs(ToY - Y)).

adjacent(From, To) :- distance(From, To, 1).

leap(From, To) :- distance(From, To, 2).

% ---- The players and the state

role(red).
role(blue).

opponent(red, blue).
opponent(blue, red).

state(owns(Player, Square)) :- role(Player), square(Square).
state(quiet(Plies)) :- between(0, 100, Plies).
state(turn(Player)) :- role(Player).

init(owns(red, a7)).    init(owns(blue, g7)).
init(owns(blue, a1)).   init(owns(red, g1)).
init(quiet(0)).
init(turn(red)).

blank(Square) :- square(Square), \+ owns(_, Square).

operational(blank/1).
operational(square/1).
operational(adjacent/2).
operational(leap/2).

progress(Square) :- owns(_, Square).

% ---- Moving. To grow a piece, a player names its square.

can_grow(Player, To) :- owns(Player, From), adjacent(From, To), blank(To).

can_jump(Player, From, To) :- owns(Player, From), leap(From, To), blank(To).

legal(Player, To) :- can_grow(Player, To).
legal(Player, jump(From, To)) :- can_jump(Player, From, To).
legal(Player, pass) :- role(Player), \+ can_grow(Player, _), \+ can_jump(Player, _, _).

lands(To, To) :- square(To).
lands(jump(From, To), To) :- leap(From, To).

leaves(jump(From, To), From) :- leap(From, To).

converts(Move, Square) :- lands(Move, To), adjacent(To, Square).

next(Player, Move, owns(Player, To)) :- lands(Move, To).
next(Player, Move, owns(Player, Square)) :- owns(Player, Square), \+ leaves(Move, Square).
next(Player, Move, owns(Player, Square)) :- opponent(Player, Opponent), owns(Opponent, Square), converts(Move, Square).
next(Player, Move, owns(Opponent, Square)) :- opponent(Player, Opponent), owns(Opponent, Square), \+ converts(Move, Square).
next(_, Move, quiet(0)) :- square(Move).
next(_, Move, quiet(More)) :- \+ square(Move), quiet(Plies), Plies < 100, More is Plies + 1.
next(Player, _, turn(Opponent)) :- opponent(Player, Opponent).

% ---- The end

decided :- \+ blank(_).
decided :- role(Player), \+ owns(Player, _).

% Fifty moves each, in which no piece is grown, make a draw.
drawn :- quiet(100), \+ decided.

terminal :- decided.
terminal :- drawn.

pieces(Player, N) :- role(Player), count([Square], owns(Player, Square), N).

lead(Player, N) :- opponent(Player, Opponent), pieces(Player, Own), pieces(Opponent, Other), N is Own - Other.

goal(Player) :- decided, lead(Player, N), N > 0.

payoff(Player, N) :- \+ drawn, lead(Player, N).
payoff(Player, 0) :- drawn, role(Player).

% ---- In words. These comments only tell Zenith how to say a feature.

%% owns(Player, Square): Player has a piece on Square
%% blank(Square): Square is empty
%% \+ blank(Square): Square is occupied
%% adjacent(Square1, Square2): Square1 is beside Square2
%% adjacent(Square1, Square2): Square2 is beside Square1
%% leap(Square1, Square2): Square1 is two steps from Square2
%% leap(Square1, Square2): Square2 is two steps from Square1
%% quiet(Number): Number is how many plies have passed since a piece was grown
%% can_grow(Player, Square): Player can grow into Square
%% can_grow(Player, Square): Square is reachable
%% \+ can_grow(Opponent, Square): Square is private
%% can_jump(Player, Square1, Square2): Player can jump to Square2 [from Square1]
%% can_jump(Player, Square1, Square2): Square1 is Player's piece that can jump [to Square2]
%% lands(Move, Square): Square is where Move lands
%% lands(Move, Square): Move lands on Square
%% leaves(Move, Square): Move leaves Square
%% converts(Move, Square): Move lands beside Square
%% decided: the game is decided
%% drawn: the game is drawn
%% pieces(Player, Number): Number is how many pieces Player has
%% lead(Player, Number): Number is Player's lead

% ---- As it is drawn and written

%% draw owns(red, _): x ●
%% draw owns(blue, _): o ●
%% read pass: 0000
