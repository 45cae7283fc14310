% Breakthrough. A piece moves one square forward, straight or diagonally, and captures diagonally.
% A player wins by reaching the far row, or by taking every piece.

% ---- The board

row(1, [a8, b8, c8, d8, e8, f8, g8, h8]).
row(2, [a7, b7, c7, d7, e7, f7, g7, h7]).
row(3, [a6, b6, c6, d6, e6, f6, g6, h6]).
row(4, [a5, b5, c5, d5, e5, f5, g5, h5]).
row(5, [a4, b4, c4, d4, e4, f4, g4, h4]).
row(6, [a3, b3, c3, d3, e3, f3, g3, h3]).
row(7, [a2, b2, c2, d2, e2, f2, g2, h2]).
row(8, [a1, b1, c1, d1, e1, f1, g1, h1]).

cell(Square, X, Y) :- row(Y, Squares), nth1(X, Squares, Square).

square(Square) :- cell(Square, _, _).

heading(white, -1).
heading(black, 1).

ahead(Player, From, DX, To) :-
    cell(From, X, Y), heading(Player, DY), member(DX, [-1, 0, 1]),
    ToX is X + DX, ToY is Y + DY, cell(To, ToX, ToY).

straight(Player, From, To) :- ahead(Player, From, 0, To).

diagonal(Player, From, To) :- ahead(Player, From, DX, To), DX \= 0.

far_row(white, Square) :- cell(Square, _, 1).
far_row(black, Square) :- cell(Square, _, 8).

% ---- The players and the state

role(white).
role(black).

opponent(white, black).
opponent(black, white).

state(owns(Player, Square)) :- role(Player), square(Square).
state(turn(Player)) :- role(Player).

init(owns(white, Square)) :- cell(Square, _, Y), Y >= 7.
init(owns(black, Square)) :- cell(Square, _, Y), Y =< 2.
init(turn(white)).

blank(Square) :- square(Square), \+ owns(_, Square).

operational(blank/1).
operational(square/1).
operational(straight/3).
operational(diagonal/3).
operational(far_row/2).

% The game advances as the board empties.
progress(Square) :- blank(Square).

% ---- Moving

legal(Player, move(From, To)) :- owns(Player, From), straight(Player, From, To), blank(To).
legal(Player, move(From, To)) :- owns(Player, From), diagonal(Player, From, To), \+ owns(Player, To).

next(Player, move(_, To), owns(Player, To)).
next(_, move(From, To), owns(Owner, Square)) :- owns(Owner, Square), Square \= From, Square \= To.
next(Player, _, turn(Opponent)) :- opponent(Player, Opponent).

% ---- The end

win(Player) :- owns(Player, Square), far_row(Player, Square).
win(Player) :- opponent(Player, Opponent), \+ owns(Opponent, _).

terminal :- win(_).

goal(Player) :- win(Player).

payoff(Player, 1) :- win(Player).
payoff(Player, -1) :- opponent(Player, Opponent), win(Opponent).

% ---- In words. These comments only tell Zenith how to say a feature.

%% owns(Player, Square): Player has a piece on Square
%% blank(Square): Square is empty
%% \+ blank(Square): Square is occupied
%% straight(Player, Square1, Square2): Square1 is straight behind Square2
%% straight(Player, Square1, Square2): Square2 is straight ahead of Square1
%% straight(Opponent, Square1, Square2): Square1 is straight ahead of Square2
%% straight(Opponent, Square1, Square2): Square2 is straight behind Square1
%% diagonal(Player, Square1, Square2): Square1 is diagonally behind Square2
%% diagonal(Player, Square1, Square2): Square2 is diagonally ahead of Square1
%% diagonal(Opponent, Square1, Square2): Square1 is diagonally ahead of Square2
%% diagonal(Opponent, Square1, Square2): Square2 is diagonally behind Square1
%% straight(Player, _, Square): Square is off Player's home row
%% far_row(Player, Square): Square is on Player's far row
%% owns(Player, Guard), diagonal(Player, Guard, From), legal(Opponent, move(From, Square)): Square is one step from an enemy piece that Player can take
%% diagonal(Player, From, Square), owns(Player, From): Square is guarded by Player
%% diagonal(Player, From, Square), owns(Player, From): Square is guarded
%% \+ (diagonal(Player, From, Square), owns(Player, From)): Square is unguarded [by Player]
%% diagonal(Player, Square, To), owns(Opponent, To): Square is attacked by Opponent
%% diagonal(Player, Square, To), owns(Opponent, To): Square is attacked
%% legal(Player, move(Square1, Square2)): Square1 is Player's piece that can move [to Square2]
%% legal(Player, move(Square1, Square2)): Player can move Square1 [to Square2]
%% legal(Player, move(Square1, Square2)): Player can reach Square2 [from Square1]
%% legal(Player, move(Square, _)): Square is Player's mobile piece
%% legal(Player, move(_, Square)): Square is reachable
%% legal(Opponent, move(_, Square)): Square is exposed
%% \+ legal(Opponent, move(_, Square)): Square is safe
%% win(Player): Player has won
