% Connect Four. A disc falls to the lowest blank square of its column, and a move names that square.
% The first to own four squares in a line wins.

% ---- The board

row(1, [a6, b6, c6, d6, e6, f6, g6]).
row(2, [a5, b5, c5, d5, e5, f5, g5]).
row(3, [a4, b4, c4, d4, e4, f4, g4]).
row(4, [a3, b3, c3, d3, e3, f3, g3]).
row(5, [a2, b2, c2, d2, e2, f2, g2]).
row(6, [a1, b1, c1, d1, e1, f1, g1]).

cell(Square, X, Y) :- row(Y, Squares), nth1(X, Squares, Square).

square(Square) :- cell(Square, _, _).

above(Square, Below) :- cell(Square, X, Y), Lower is Y + 1, cell(Below, X, Lower).

step(e, 1, 0).   step(se, 1, 1).   step(s, 0, 1).   step(sw, -1, 1).

neighbor(Square, Dir, Next) :-
    cell(Square, X, Y), step(Dir, DX, DY),
    NextX is X + DX, NextY is Y + DY, cell(Next, NextX, NextY).

line(A, B, C, D) :- neighbor(A, Dir, B), neighbor(B, Dir, C), neighbor(C, Dir, D).

% ---- The players and the state

role(red).
role(yellow).

opponent(red, yellow).
opponent(yellow, red).

state(owns(Player, Square)) :- role(Player), square(Square).
state(turn(Player)) :- role(Player).

init(turn(red)).

blank(Square) :- square(Square), \+ owns(_, Square).

operational(blank/1).
operational(square/1).
operational(above/2).
operational(line/4).

progress(Square) :- owns(_, Square).

% ---- Moving

legal(Player, Square) :- role(Player), blank(Square), \+ (above(Square, Below), blank(Below)).

next(Player, Move, owns(Player, Move)).
next(_, _, owns(Owner, Square)) :- owns(Owner, Square).
next(Player, _, turn(Opponent)) :- opponent(Player, Opponent).

% ---- The end

win(Player) :- line(A, B, C, D), owns(Player, A), owns(Player, B), owns(Player, C), owns(Player, D).

terminal :- win(_).
terminal :- \+ blank(_).

goal(Player) :- win(Player).

payoff(Player, 1) :- win(Player).
payoff(Player, -1) :- opponent(Player, Opponent), win(Opponent).
payoff(Player, 0) :- role(Player), \+ win(_).

% ---- In words. These comments only tell Zenith how to say a feature.

%% owns(Player, Square): Player has a disc on Square
%% blank(Square): Square is empty
%% \+ blank(Square): Square is filled
%% legal(_, Square): Square is playable
%% above(Square, _): Square is off the bottom row
%% \+ above(Square, _): Square is on the bottom row
%% above(_, Square): Square is off the top row
%% \+ above(_, Square): Square is on the top row
%% above(Square1, Square2): Square1 is just above Square2
%% above(Square1, Square2): Square2 is just below Square1
%% neighbor(Square1, Direction, Square2): Square1 is just before Square2 [in direction Direction]
%% neighbor(Square1, Direction, Square2): Square2 is just after Square1 [in direction Direction]
%% line(Square1, Square2, Square3, Square4): there is a line through Square1, Square2, Square3 and Square4
%% win(Player): Player has four in a line
%% short_of(1, win(Player), owns(Player, Square)): Square would complete a line of Player
%% short_of(1, win(Player), owns(Player, Square)): Square is a square that would complete a line of Player
%% short_of(1, win(Player), owns(Player, Square)): Square is Player's threat
%% short_of(2, win(Player), owns(Player, Square)): Square would give Player three of a line
%% short_of(2, win(Player), owns(Player, Square)): Square is a square that would give Player three of a line
%% short_of(2, win(Player), owns(Player, Square)): Square is Player's threat-maker
%% short_of(3, win(Player), owns(Player, Square)): Square would give Player two of a line
%% short_of(3, win(Player), owns(Player, Square)): Square is a square that would give Player two of a line
%% short_of(3, win(Player), owns(Player, Square)): Square is Player's pair-maker
