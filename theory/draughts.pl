% English draughts, or checkers. Black starts on squares 1 to 12 and moves first. Taking is compulsory.
% Each jump is a move of its own, so a player who can go on jumping keeps the turn.

% ---- The board

cell(sq(N), X, Y) :- between(1, 32, N), Y is (N + 3) // 4, X is 2 * ((N - 1) mod 4) + 1 + Y mod 2.

square(Square) :- cell(Square, _, _).

step(nw, -1, -1).   step(ne, 1, -1).
step(sw, -1,  1).   step(se, 1,  1).

neighbor(Square, Dir, Next) :-
    cell(Square, X, Y), step(Dir, DX, DY),
    NextX is X + DX, NextY is Y + DY, cell(Next, NextX, NextY).

jumped(From, Over, To) :- neighbor(From, Dir, Over), neighbor(Over, Dir, To).

forward(black, sw).   forward(black, se).
forward(white, nw).   forward(white, ne).

far_row(black, Square) :- cell(Square, _, 8).
far_row(white, Square) :- cell(Square, _, 1).

% ---- The players and the state

role(black).
role(white).

opponent(black, white).
opponent(white, black).

state(piece(Player, Kind, Square)) :- role(Player), member(Kind, [man, king]), square(Square).
state(jumping(Square)) :- square(Square).
state(quiet(Plies)) :- between(0, 80, Plies).
state(turn(Player)) :- role(Player).

init(piece(black, man, Square)) :- cell(Square, _, Y), Y =< 3.
init(piece(white, man, Square)) :- cell(Square, _, Y), Y >= 6.
init(quiet(0)).
init(turn(black)).

owns(Player, Square) :- piece(Player, _, Square).

blank(Square) :- square(Square), \+ owns(_, Square).

operational(blank/1).
operational(square/1).
operational(neighbor/3).
operational(forward/2).
operational(far_row/2).

% The game advances as the board empties.
progress(Square) :- blank(Square).

% ---- Moving

heads(Player, Square, Dir) :- piece(Player, man, Square), forward(Player, Dir).
heads(Player, Square, Dir) :- piece(Player, king, Square), step(Dir, _, _).

% An enemy piece lies next to Square, with a blank square beyond it.
prey(Player, Square, Dir, To) :-
    opponent(Player, Opponent), neighbor(Square, Dir, Over), owns(Opponent, Over), neighbor(Over, Dir, To), blank(To).

can_jump(Player, From, To) :- heads(Player, From, Dir), prey(Player, From, Dir, To).

can_step(Player, From, To) :- heads(Player, From, Dir), neighbor(From, Dir, To), blank(To).

legal(Player, jump(From, To)) :- can_jump(Player, From, To), (jumping(From) ; \+ jumping(_)).
legal(Player, move(From, To)) :- can_step(Player, From, To), \+ can_jump(Player, _, _).

ends(move(From, To), From, To).
ends(jump(From, To), From, To).

clears(Move, From) :- ends(Move, From, _).
clears(jump(From, To), Over) :- jumped(From, Over, To).

% The same piece can jump again from To. A man that is crowned there cannot, since no square lies ahead of it.
goes_on(Player, jump(From, To)) :- heads(Player, From, Dir), prey(Player, To, Dir, _).

irreversible(jump(_, _)).
irreversible(move(From, _)) :- piece(_, man, From).

next(Player, Move, piece(Player, king, To)) :- ends(Move, From, To), (piece(Player, king, From) ; far_row(Player, To)).
next(Player, Move, piece(Player, man, To)) :- ends(Move, From, To), piece(Player, man, From), \+ far_row(Player, To).
next(_, Move, piece(Owner, Kind, Square)) :- piece(Owner, Kind, Square), \+ clears(Move, Square).
next(Player, jump(From, To), jumping(To)) :- goes_on(Player, jump(From, To)).
next(_, Move, quiet(0)) :- irreversible(Move).
next(_, Move, quiet(More)) :- \+ irreversible(Move), quiet(Plies), Plies < 80, More is Plies + 1.
next(Player, Move, turn(Player)) :- goes_on(Player, Move).
next(Player, Move, turn(Opponent)) :- opponent(Player, Opponent), \+ goes_on(Player, Move).

% ---- The end

win(Player) :- opponent(Player, Opponent), turn(Opponent), \+ legal(Opponent, _).

% Forty moves each, in which nothing is taken and no man moves, make a draw.
terminal :- win(_).
terminal :- quiet(80).

goal(Player) :- win(Player).

payoff(Player, 1) :- win(Player).
payoff(Player, -1) :- opponent(Player, Opponent), win(Opponent).
payoff(Player, 0) :- role(Player), \+ win(_).

% ---- In words. These comments only tell Zenith how to say a feature.

%% piece(Player, Piece, Square): Player has a Piece on Square
%% owns(Player, Square): Player has a piece on Square
%% blank(Square): Square is empty
%% \+ blank(Square): Square is occupied
%% neighbor(Square1, Direction, Square2): Square1 is beside Square2 [in direction Direction]
%% neighbor(Square1, Direction, Square2): Square2 is beside Square1 [in direction Direction]
%% neighbor(Square1, Line, Square2), neighbor(Square2, Line, Square3): Square2 is between Square1 and Square3
%% neighbor(Square1, Line, Square2), neighbor(Square2, Line, Square3): Square1 is in line with Square2 and then Square3
%% neighbor(Square1, Line, Square2), neighbor(Square2, Line, Square3): Square3 is in line with Square2 and then Square1
%% jumped(Square1, Square2, Square3): Square2 is between Square1 and Square3
%% forward(Player, Direction): Direction is forward for Player
%% far_row(Player, Square): Square is on Player's far row
%% jumping(Square): Square is a piece that must jump again
%% quiet(Number): Number is how many plies have passed with only kings moving
%% heads(Player, Square, Direction): Square is Player's piece [that may go in direction Direction]
%% heads(Player, Square, Direction): Square may go [in direction Direction] [for Player]
%% prey(Player, Square1, Direction, Square2): Square1 is beside a piece that Player could jump [in direction Direction] [to Square2]
%% prey(Player, Square1, Direction, Square2): Square2 is behind a piece that Player could jump [in direction Direction] [from Square1]
%% can_jump(Player, Square1, Square2): Player can jump [with Square1] [to Square2]
%% can_jump(Player, Square1, Square2): Square1 is Player's piece that can jump [to Square2]
%% can_step(Player, Square1, Square2): Player can step [to Square2] [with Square1]
%% can_step(Player, Square1, Square2): Square1 is Player's piece that can step [to Square2]
%% legal(Player, move(Square1, Square2)): Square1 is Player's piece that can step [to Square2]
%% legal(Player, move(Square1, Square2)): Player can step [to Square2] [with Square1]
%% legal(Player, jump(Square1, Square2)): Square1 is Player's piece that can jump [to Square2]
%% legal(Player, jump(Square1, Square2)): Player can jump [to Square2] [with Square1]
%% goes_on(Player, Move): Move would let Player jump again
%% win(Player): Player has won

% ---- As it is drawn and written

%% The board is chequered.
%% draw piece(black, man, _): b ●
%% draw piece(black, king, _): B ♚
%% draw piece(white, man, _): w ●
%% draw piece(white, king, _): W ♚
%% say jumping(Square): The piece on {Square} must jump again.
%% write sq(N): {N}
%% write move(From, To): {From}-{To}
%% write jump(From, To): {From}x{To}
