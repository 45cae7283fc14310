% Chess. A state holds no history, so a repeated position is not a draw; fifty quiet moves are.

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

% Each player counts the ranks from its own side.
rank(white, Square, Rank) :- cell(Square, _, Y), Rank is 9 - Y.
rank(black, Square, Rank) :- cell(Square, _, Rank).

step(nw, -1, -1).   step(n, 0, -1).   step(ne, 1, -1).
step(w,  -1,  0).                     step(e,  1,  0).
step(sw, -1,  1).   step(s, 0,  1).   step(se, 1,  1).

neighbor(Square, Dir, Next) :-
    cell(Square, X, Y), step(Dir, DX, DY),
    NextX is X + DX, NextY is Y + DY, cell(Next, NextX, NextY).

ray(From, Dir, To) :- neighbor(From, Dir, To).
ray(From, Dir, To) :- ray(From, Dir, Square), neighbor(Square, Dir, To).

% ---- The pieces

kind(Kind) :- member(Kind, [pawn, knight, bishop, rook, queen, king]).

slides(bishop, Dir) :- member(Dir, [nw, ne, sw, se]).
slides(rook, Dir) :- member(Dir, [n, w, e, s]).
slides(queen, Dir) :- step(Dir, _, _).

leap(From, To) :- cell(From, X, Y), cell(To, ToX, ToY), abs((ToX - X) * (ToY - Y)) =:= 2.

ahead(white, From, To) :- neighbor(From, n, To).
ahead(black, From, To) :- neighbor(From, s, To).

diagonal(Player, From, To) :- ahead(Player, From, Square), member(Dir, [w, e]), neighbor(Square, Dir, To).

% The king's move, and then the rook's.
castling(white, e1, g1, h1, f1).   castling(white, e1, c1, a1, d1).
castling(black, e8, g8, h8, f8).   castling(black, e8, c8, a8, d8).

% ---- The players and the state

role(white).
role(black).

opponent(white, black).
opponent(black, white).

state(piece(Player, Kind, Square)) :- role(Player), kind(Kind), square(Square).
state(may_castle(Rook)) :- castling(_, _, _, Rook, _).
state(skipped(Square)) :- rank(_, Square, 3).
state(quiet(Plies)) :- between(0, 100, Plies).
state(turn(Player)) :- role(Player).

init(piece(Player, pawn, Square)) :- rank(Player, Square, 2).
init(piece(Player, Kind, Square)) :-
    rank(Player, Square, 1), cell(Square, X, _),
    nth1(X, [rook, knight, bishop, queen, king, bishop, knight, rook], Kind).
init(may_castle(Rook)) :- castling(_, _, _, Rook, _).
init(quiet(0)).
init(turn(white)).

owns(Player, Square) :- piece(Player, _, Square).

blank(Square) :- square(Square), \+ owns(_, Square).

operational(blank/1).
operational(square/1).
operational(neighbor/3).
operational(leap/2).
operational(ahead/3).
operational(diagonal/3).
operational(rank/3).
operational(slides/2).

% The game advances as the board empties.
progress(Square) :- blank(Square).

% ---- Attack and check

% Nothing stands between From and To.
sees(From, Dir, To) :- neighbor(From, Dir, To).
sees(From, Dir, To) :- sees(From, Dir, Square), blank(Square), neighbor(Square, Dir, To).

aims(Player, From, Dir, To) :- piece(Player, Kind, From), slides(Kind, Dir), sees(From, Dir, To).

reaches(Player, From, To) :- aims(Player, From, _, To).
reaches(Player, From, To) :- piece(Player, knight, From), leap(From, To).

attacks(Player, From, To) :- reaches(Player, From, To).
attacks(Player, From, To) :- piece(Player, pawn, From), diagonal(Player, From, To).
attacks(Player, From, To) :- piece(Player, king, From), neighbor(From, _, To).

attacked(Player, Square) :- opponent(Player, Opponent), attacks(Opponent, _, Square).

checker(Player, Square) :- opponent(Player, Opponent), attacks(Opponent, Square, King), piece(Player, king, King).

in_check(Player) :- checker(Player, _).

% Square lies on an otherwise open line from an enemy piece to Player's king.
shields(Player, Square, Dir) :-
    opponent(Player, Opponent), aims(Opponent, _, Dir, Square),
    sees(Square, Dir, King), piece(Player, king, King).

uncovers(Player, From, To) :- shields(Player, From, Dir), square(To), \+ ray(From, Dir, To), \+ ray(To, Dir, From).

% No check is left once a piece of Player's lands on Square.
parries(Player, Square) :- role(Player), square(Square), \+ in_check(Player).
parries(Player, Square) :-
    role(Player), count([Checker], checker(Player, Checker), 1),
    (checker(Player, Square) ; blank(Square), shields(Player, Square, _)).

% ---- Moving

legal(Player, move(From, To)) :-
    reaches(Player, From, To), \+ owns(Player, To), parries(Player, To), \+ uncovers(Player, From, To).
legal(Player, move(From, To)) :- pawn_move(Player, From, To), \+ rank(Player, To, 8).
legal(Player, move(From, To, Kind)) :-
    pawn_move(Player, From, To), rank(Player, To, 8), member(Kind, [knight, bishop, rook, queen]).
legal(Player, move(From, To)) :-
    en_passant(Player, From, To, Taken), (parries(Player, To) ; parries(Player, Taken)),
    \+ uncovers(Player, From, To), \+ both_shield(Player, From, Taken), \+ both_shield(Player, Taken, From).
legal(Player, move(From, To)) :-
    piece(Player, king, From), neighbor(From, Dir, To), \+ owns(Player, To), \+ attacked(Player, To),
    opponent(Player, Opponent), \+ aims(Opponent, _, Dir, From).
legal(Player, move(King, To)) :-
    castling(Player, King, To, Rook, Crossed), may_castle(Rook), sees(King, _, Rook),
    \+ in_check(Player), \+ attacked(Player, Crossed), \+ attacked(Player, To).

pawn_move(Player, From, To) :-
    piece(Player, pawn, From), opponent(Player, Opponent),
    (   ahead(Player, From, To), blank(To)
    ;   double_step(Player, From, Skipped, To), blank(Skipped), blank(To)
    ;   diagonal(Player, From, To), owns(Opponent, To)
    ),
    parries(Player, To), \+ uncovers(Player, From, To).

double_step(Player, From, Skipped, To) :- rank(Player, From, 2), ahead(Player, From, Skipped), ahead(Player, Skipped, To).

en_passant(Player, From, To, Taken) :-
    piece(Player, pawn, From), diagonal(Player, From, To), rank(Player, To, 6), skipped(To), ahead(Player, Taken, To).

% Two neighbours are all that stands between an enemy piece and Player's king.
both_shield(Player, First, Second) :-
    opponent(Player, Opponent), aims(Opponent, _, Dir, First), neighbor(First, Dir, Second),
    sees(Second, Dir, King), piece(Player, king, King).

next(Player, move(From, To), piece(Player, Kind, To)) :- piece(Player, Kind, From).
next(Player, move(_, To, Kind), piece(Player, Kind, To)).
next(Player, move(King, To), piece(Player, rook, Crossed)) :-
    castling(Player, King, To, _, Crossed), piece(Player, king, King).
next(Player, Move, piece(Owner, Kind, Square)) :- piece(Owner, Kind, Square), \+ clears(Player, Move, Square).
next(_, Move, may_castle(Rook)) :-
    may_castle(Rook), castling(_, King, _, Rook, _), \+ touches(Move, Rook), \+ touches(Move, King).
next(Player, move(From, To), skipped(Square)) :- piece(Player, pawn, From), double_step(Player, From, Square, To).
next(_, Move, quiet(0)) :- irreversible(Move).
next(_, Move, quiet(More)) :- \+ irreversible(Move), quiet(Plies), Plies < 100, More is Plies + 1.
next(Player, _, turn(Opponent)) :- opponent(Player, Opponent).

touches(move(From, _), From).      touches(move(_, To), To).
touches(move(From, _, _), From).   touches(move(_, To, _), To).

clears(_, Move, Square) :- touches(Move, Square).
clears(Player, move(From, To), Taken) :- en_passant(Player, From, To, Taken).
clears(Player, move(King, To), Rook) :- castling(Player, King, To, Rook, _), piece(Player, king, King).

irreversible(move(From, _)) :- piece(_, pawn, From).
irreversible(move(_, To)) :- owns(_, To).
irreversible(move(_, _, _)).

% ---- The end

can_move(Player) :- legal(Player, _).

win(Player) :- opponent(Player, Opponent), turn(Opponent), in_check(Opponent), \+ can_move(Opponent).

% Two kings and at most one knight or bishop cannot give mate.
mate_is_possible :- member(Kind, [pawn, rook, queen]), piece(_, Kind, _).
mate_is_possible :- count([Square], owns(_, Square), Pieces), Pieces > 3.

terminal :- turn(Player), \+ can_move(Player).
terminal :- quiet(100).
terminal :- \+ mate_is_possible.

goal(Player) :- win(Player).

payoff(Player, 1) :- win(Player).
payoff(Player, -1) :- opponent(Player, Opponent), win(Opponent).
payoff(Player, 0) :- role(Player), \+ win(_).

% ---- In words. These comments only tell Zenith how to say a feature.

%% piece(Player, Piece, Square): Player has a Piece on Square
%% owns(Player, Square): Player has a piece on Square
%% blank(Square): Square is empty
%% \+ blank(Square): Square is occupied
%% rank(Player, Square, Number): Square is on Player's rank Number
%% neighbor(Square1, Direction, Square2): Square1 is beside Square2 [in direction Direction]
%% neighbor(Square1, Direction, Square2): Square2 is beside Square1 [in direction Direction]
%% ray(Square1, Direction, Square2): Square1 is in line with Square2 [in direction Direction]
%% ray(Square1, Direction, Square2): Square2 is in line with Square1 [in direction Direction]
%% sees(Square1, Direction, Square2): Square1 is on an open line to Square2 [in direction Direction]
%% sees(Square1, Direction, Square2): Square2 is on an open line from Square1 [in direction Direction]
%% slides(Piece, Direction): Piece can slide [in direction Direction]
%% leap(Square1, Square2): Square1 is one knight's move from Square2
%% leap(Square1, Square2): Square2 is one knight's move from Square1
%% ahead(Player, Square1, Square2): Square1 is straight behind Square2
%% ahead(Player, Square1, Square2): Square2 is straight ahead of Square1
%% ahead(Opponent, Square1, Square2): Square1 is straight ahead of Square2
%% ahead(Opponent, Square1, Square2): Square2 is straight behind Square1
%% diagonal(Player, Square1, Square2): Square1 is diagonally behind Square2
%% diagonal(Player, Square1, Square2): Square2 is diagonally ahead of Square1
%% diagonal(Opponent, Square1, Square2): Square1 is diagonally ahead of Square2
%% diagonal(Opponent, Square1, Square2): Square2 is diagonally behind Square1
%% may_castle(Square): Square is a rook that can still castle
%% skipped(Square): Square is open to a capture en passant
%% quiet(Number): Number is how many plies have passed without a capture or a pawn move
%% aims(Player, Square1, Direction, Square2): Player can slide to Square2 [with Square1] [in direction Direction]
%% aims(Player, Square1, Direction, Square2): Square1 is Player's sliding piece [that aims at Square2] [in direction Direction]
%% reaches(Player, Square1, Square2): Player can slide or leap to Square2 [with Square1]
%% reaches(Player, Square1, Square2): Square1 is Player's piece that can slide or leap [to Square2]
%% attacks(Player, Square1, Square2): Player attacks Square2 [with Square1]
%% attacks(Player, Square1, Square2): Square1 is Player's piece [that attacks Square2]
%% attacks(Player, Square1, Square2): Square1 attacks Square2 [for Player]
%% attacks(Player, _, Square): Square is targeted
%% \+ attacks(Opponent, _, Square): Square is uncontested
%% attacked(Player, Square): Opponent attacks Square
%% attacked(Player, Square): Square is attacked
%% checker(Player, Square): Square is Opponent's piece that gives check
%% in_check(Player): Player is in check
%% shields(Player, Square, Direction): Square is between Player's king and a piece that slides towards it [in direction Direction]
%% uncovers(Player, Square1, Square2): Square1 would uncover Player's king by moving [to Square2]
%% parries(Player, Square): Square would leave Player out of check
%% pawn_move(Player, Square1, Square2): Player can move a pawn to Square2 [from Square1]
%% pawn_move(Player, Square1, Square2): Square1 is Player's pawn that can move [to Square2]
%% en_passant(Player, Square1, Square2, Square3): Player can take Square3 en passant [with Square1] [by moving to Square2]
%% legal(Player, move(Square1, Square2)): Player can move Square1 [to Square2]
%% legal(Player, move(Square1, Square2)): Player can reach Square2 [with Square1]
%% legal(Player, move(Square1, Square2)): Square1 is Player's piece that can move [to Square2]
%% win(Player): Player has given mate
%% mate_is_possible: there is enough material to give mate

% ---- As it is drawn and written

%% The board is chequered.
%% draw piece(white, pawn, _): P ♟
%% draw piece(white, knight, _): N ♞
%% draw piece(white, bishop, _): B ♝
%% draw piece(white, rook, _): R ♜
%% draw piece(white, queen, _): Q ♛
%% draw piece(white, king, _): K ♚
%% draw piece(black, pawn, _): p ♟
%% draw piece(black, knight, _): n ♞
%% draw piece(black, bishop, _): b ♝
%% draw piece(black, rook, _): r ♜
%% draw piece(black, queen, _): q ♛
%% draw piece(black, king, _): k ♚
%% write move(From, To): {From}-{To}
%% write move(From, To, knight): {From}-{To}n
%% write move(From, To, bishop): {From}-{To}b
%% write move(From, To, rook): {From}-{To}r
%% write move(From, To, queen): {From}-{To}q
%% read move(e1, g1): O-O 0-0
%% read move(e8, g8): O-O 0-0
%% read move(e1, c1): O-O-O 0-0-0
%% read move(e8, c8): O-O-O 0-0-0
%% letter piece(_, knight, _): N
%% letter piece(_, bishop, _): B
%% letter piece(_, rook, _): R
%% letter piece(_, queen, _): Q
%% letter piece(_, king, _): K
