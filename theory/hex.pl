% Hex, on a rhombus of side 7, with no swap rule. Black joins top to bottom, and White left to right.
% Each row lies half a cell further right than the one above it.

% ---- The board

row(1, [a1, b1, c1, d1, e1, f1, g1]).
row(2, [a2, b2, c2, d2, e2, f2, g2]).
row(3, [a3, b3, c3, d3, e3, f3, g3]).
row(4, [a4, b4, c4, d4, e4, f4, g4]).
row(5, [a5, b5, c5, d5, e5, f5, g5]).
row(6, [a6, b6, c6, d6, e6, f6, g6]).
row(7, [a7, b7, c7, d7, e7, f7, g7]).

cell(Square, X, Y) :- row(Y, Squares), nth1(X, Squares, Square).

square(Square) :- cell(Square, _, _).

step(nw,  0, -1).   step(ne, 1, -1).
step(w,  -1,  0).   step(e,  1,  0).
step(sw, -1,  1).   step(se, 0,  1).

neighbor(Square, Dir, Next) :-
    cell(Square, X, Y), step(Dir, DX, DY),
    NextX is X + DX, NextY is Y + DY, cell(Next, NextX, NextY).

% The two edges that each player must join.
edge(black, first, Square) :- cell(Square, _, 1).
edge(black, last, Square) :- cell(Square, _, 7).
edge(white, first, Square) :- cell(Square, 1, _).
edge(white, last, Square) :- cell(Square, 7, _).

% ---- The players and the state

role(black).
role(white).

opponent(black, white).
opponent(white, black).

state(owns(Player, Square)) :- role(Player), square(Square).
state(turn(Player)) :- role(Player).

init(turn(black)).

blank(Square) :- square(Square), \+ owns(_, Square).

operational(blank/1).
operational(square/1).
operational(neighbor/3).
operational(edge/3).

progress(Square) :- owns(_, Square).

% ---- Moving

legal(Player, Square) :- role(Player), blank(Square).

next(Player, Move, owns(Player, Move)).
next(_, _, owns(Owner, Square)) :- owns(Owner, Square).
next(Player, _, turn(Opponent)) :- opponent(Player, Opponent).

% ---- The end

% A chain of Player's stones leads from one of its edges to Square.
joined(Player, Edge, Square) :- edge(Player, Edge, Square), owns(Player, Square).
joined(Player, Edge, Square) :-
    joined(Player, Edge, Next), neighbor(Next, _, Square), owns(Player, Square).

win(Player) :- joined(Player, first, Square), edge(Player, last, Square).

terminal :- win(_).

goal(Player) :- win(Player).

payoff(Player, 1) :- win(Player).
payoff(Player, -1) :- opponent(Player, Opponent), win(Opponent).

% ---- In words. These comments only tell Zenith how to say a feature.

%% owns(Player, Cell): Player has a stone on Cell
%% square(Cell): Cell is a cell
%% blank(Cell): Cell is empty
%% \+ blank(Cell): Cell is occupied
%% legal(_, Cell): Cell is empty
%% neighbor(Cell1, Direction, Cell2): Cell1 is beside Cell2 [in direction Direction]
%% neighbor(Cell1, Direction, Cell2): Cell2 is beside Cell1 [in direction Direction]
%% edge(Player, first, Cell): Cell is on Player's first edge
%% edge(Player, last, Cell): Cell is on Player's last edge
%% edge(Player, Edge, Cell): Cell is on an edge of Player [(Edge)]
%% joined(Player, first, Cell): Cell is joined to Player's first edge
%% joined(Player, first, Cell): Cell is Player's stone that is joined to Player's first edge
%% joined(Player, first, Cell): Cell is Player's anchored stone
%% \+ joined(Player, first, Cell): Cell is unanchored
%% joined(Player, last, Cell): Cell is joined to Player's last edge
%% joined(Player, last, Cell): Cell is Player's stone that is joined to Player's last edge
%% joined(Player, last, Cell): Cell is Player's end-anchored stone
%% joined(Player, Edge, Cell): Cell is joined to an edge of Player [(Edge)]
%% joined(Player, Edge, Cell): Cell is Player's stone that is joined to an edge of Player [(Edge)]
%% joined(Player, _, Cell): Cell is Player's edge-joined stone
%% can_ever(owns(Player, Cell)): Cell is open to Player
%% within(1, joined(Player, Edge, Cell)): Cell is one stone from an edge of Player [(Edge)]
%% within(2, joined(Player, Edge, Cell)): Cell is within two stones of an edge of Player [(Edge)]
%% within(3, joined(Player, Edge, Cell)): Cell is within three stones of an edge of Player [(Edge)]
%% within_all(1, joined(Player, Cell)): Cell is one stone from both edges of Player
%% within_all(2, joined(Player, Cell)): Cell is within two stones of both edges of Player
%% within_all(3, joined(Player, Cell)): Cell is within three stones of both edges of Player
%% win(Player): Player has joined both edges

% ---- As it is drawn

%% The cells are hexagons.
%% border black: top bottom
%% border white: left right
