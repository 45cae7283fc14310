% Tic-tac-toe. The first to own three squares in a line wins.

% ---- The board

row(1, [a1, b1, c1]).
row(2, [a2, b2, c2]).
row(3, [a3, b3, c3]).

cell(Square, X, Y) :- row(Y, Squares), nth1(X, Squares, Square).

square(Square) :- cell(Square, _, _).

line(a1, b1, c1).   line(a2, b2, c2).   line(a3, b3, c3).
line(a1, a2, a3).   line(b1, b2, b3).   line(c1, c2, c3).
line(a1, b2, c3).   line(c1, b2, a3).

% ---- The players and the state

role(x).
role(o).

opponent(x, o).
opponent(o, x).

state(owns(Player, Square)) :- role(Player), square(Square).
state(turn(Player)) :- role(Player).

init(turn(x)).

blank(Square) :- square(Square), \+ owns(_, Square).

operational(blank/1).
operational(square/1).
operational(line/3).

progress(Square) :- owns(_, Square).

% ---- Moving

legal(Player, Square) :- role(Player), blank(Square).

next(Player, Move, owns(Player, Move)).
next(_, _, owns(Owner, Square)) :- owns(Owner, Square).
next(Player, _, turn(Opponent)) :- opponent(Player, Opponent).

% ---- The end

win(Player) :- line(A, B, C), owns(Player, A), owns(Player, B), owns(Player, C).

terminal :- win(_).
terminal :- \+ blank(_).

goal(Player) :- win(Player).

payoff(Player, 1) :- win(Player).
payoff(Player, -1) :- opponent(Player, Opponent), win(Opponent).
payoff(Player, 0) :- role(Player), \+ win(_).

% ---- In words. These comments only tell Zenith how to say a feature.

%% owns(Player, Square): Player has a mark on Square
%% blank(Square): Square is empty
%% \+ blank(Square): Square is marked
%% legal(_, Square): Square is empty
%% line(Square1, Square2, Square3): there is a line through Square1, Square2 and Square3
%% win(Player): Player has three in a line
%% short_of(1, win(Player), owns(Player, Square)): Square would complete a line of Player
%% short_of(1, win(Player), owns(Player, Square)): Square is a square that would complete a line of Player
%% short_of(1, win(Player), owns(Player, Square)): Square is Player's threat
%% short_of(2, win(Player), owns(Player, Square)): Square would give Player two of a line
%% short_of(2, win(Player), owns(Player, Square)): Square is a square that would give Player two of a line
%% short_of(2, win(Player), owns(Player, Square)): Square is Player's threat-maker

% ---- As it is drawn

%% draw owns(x, _): X
%% draw owns(o, _): O
