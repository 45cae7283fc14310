% Othello. Black is x, White is o, and Black moves first.
% docs/theory.md describes the language and what Zenith asks of a theory.

% ---- The board

row(1, [a1, b1, c1, d1, e1, f1, g1, h1]).
row(2, [a2, b2, c2, d2, e2, f2, g2, h2]).
row(3, [a3, b3, c3, d3, e3, f3, g3, h3]).
row(4, [a4, b4, c4, d4, e4, f4, g4, h4]).
row(5, [a5, b5, c5, d5, e5, f5, g5, h5]).
row(6, [a6, b6, c6, d6, e6, f6, g6, h6]).
row(7, [a7, b7, c7, d7, e7, f7, g7, h7]).
row(8, [a8, b8, c8, d8, e8, f8, g8, h8]).

step(nw, -1, -1).   step(n, 0, -1).   step(ne, 1, -1).
step(w,  -1,  0).                     step(e,  1,  0).
step(sw, -1,  1).   step(s, 0,  1).   step(se, 1,  1).

cell(Square, X, Y) :- row(Y, Squares), nth1(X, Squares, Square).

square(Square) :- cell(Square, _, _).

direction(Dir) :- step(Dir, _, _).

% Next lies one step from Square.
neighbor(Square, Dir, Next) :-
    square(Square), cell(Square, X, Y),
    step(Dir, DX, DY), NextX is X + DX, NextY is Y + DY,
    cell(Next, NextX, NextY), square(Next).

% ---- The players and the state

role(x).
role(o).

opponent(x, o).
opponent(o, x).

% The facts that a move can change.
state(owns(Player, Square)) :- role(Player), square(Square).
state(turn(Player)) :- role(Player).

init(owns(o, d4)).   init(owns(x, e4)).
init(owns(x, d5)).   init(owns(o, e5)).
init(turn(x)).

blank(Square) :- square(Square), \+ owns(_, Square).

% What can be seen at a glance. Discovery does not look inside these.
operational(owns/2).
operational(blank/1).
operational(square/1).
operational(direction/1).
operational(neighbor/3).

% The game advances with each disc on the board.
progress(Square) :- owns(_, Square).

% ---- Moving

% An unbroken run of Player's discs from Begin to End.
span(Square, Square, Dir, Player) :-
    owns(Player, Square), direction(Dir).
span(Begin, End, Dir, Player) :-
    owns(Player, Begin), neighbor(Begin, Dir, Next), span(Next, End, Dir, Player).

% A bracketed span: the opponent's discs, between a blank square and a disc of Player's.
bs(Square, Bracket, Player) :-
    opponent(Player, Opponent),
    blank(Square),
    neighbor(Square, Dir, Begin),
    span(Begin, End, Dir, Opponent),
    neighbor(End, Dir, Bracket),
    owns(Player, Bracket).

legal_move(Player, Square) :- bs(Square, _, Player).

can_move(Player) :- legal_move(Player, _).

legal(Player, Move) :- legal_move(Player, Move).
legal(Player, pass) :- role(Player), \+ can_move(Player).

% A disc on Move turns over each Square of the spans that it brackets.
flips(Player, Move, Square) :-
    opponent(Player, Opponent),
    blank(Move),
    neighbor(Move, Dir, Begin),
    span(Begin, Square, Dir, Opponent),
    span(Square, End, Dir, Opponent),
    neighbor(End, Dir, Bracket),
    owns(Player, Bracket).

% What holds after Player makes Move.
next(Player, Move, owns(Player, Move)) :- square(Move).
next(Player, Move, owns(Player, Square)) :- flips(Player, Move, Square).
next(Player, _, owns(Player, Square)) :- owns(Player, Square).
next(Player, Move, owns(Opponent, Square)) :-
    opponent(Player, Opponent), owns(Opponent, Square), \+ flips(Player, Move, Square).
next(Player, _, turn(Opponent)) :- opponent(Player, Opponent).

% ---- The end

end_of_game :- \+ can_move(x), \+ can_move(o).

terminal :- end_of_game.

discs(Player, N) :- role(Player), count([Square], owns(Player, Square), N).

win(Player) :-
    end_of_game,
    opponent(Player, Opponent), discs(Player, Own), discs(Opponent, Other),
    Own > Other.

goal(Player) :- win(Player).

% A game is won by the difference in discs, and the blank squares go to the winner.
difference(N) :- discs(x, Black), discs(o, White), N is abs(Black - White).

margin(N) :- difference(Discs), count([Square], blank(Square), Blanks), N is Discs + Blanks.

payoff(Player, N) :- win(Player), margin(N).
payoff(Player, N) :- opponent(Player, Opponent), win(Opponent), margin(Lost), N is -Lost.
payoff(Player, 0) :- role(Player), \+ win(_).

% ---- In words. These comments only tell Zenith how to say a feature.

%% owns(Player, Square): Player has a disc on Square
%% blank(Square): Square is empty
%% \+ blank(Square): Square is occupied
%% neighbor(Square1, Direction, Square2): Square1 is beside Square2 [in direction Direction]
%% neighbor(Square1, Direction, Square2): Square2 is beside Square1 [in direction Direction]
%% neighbor(_, Line, Square1), neighbor(Square1, Line, Square2): Square1 is beside Square2 [(not backed by the edge)]
%% neighbor(_, Line, Square1), neighbor(Square1, Line, Square2): Square2 is beside Square1 [(not backed by the edge)]
%% neighbor(Square2, Line, Square1), neighbor(Square1, Line, _): Square1 is beside Square2 [(not backed by the edge)]
%% neighbor(Square2, Line, Square1), neighbor(Square1, Line, _): Square2 is beside Square1 [(not backed by the edge)]
%% neighbor(Square1, Line, Square2), neighbor(Square2, Line, Square3): Square2 is between Square1 and Square3
%% neighbor(Square1, Line, Square2), neighbor(Square2, Line, Square3): Square1 is in line with Square2 and then Square3
%% neighbor(Square1, Line, Square2), neighbor(Square2, Line, Square3): Square3 is in line with Square2 and then Square1
%% span(Square1, Square2, Direction, Player): Square1 is Player's disc [at the start of a run to Square2] [in direction Direction]
%% span(Square1, Square2, Direction, Player): Square2 is Player's disc [at the end of a run from Square1] [in direction Direction]
%% span(Square1, Square2, Direction, Player): Player has a run of discs [from Square1] [to Square2] [in direction Direction]
%% bs(Square1, Square2, Player): Player can play Square1 [with the help of Square2]
%% bs(Square1, Square2, Player): Square1 is Player's legal move [made possible by Square2]
%% bs(Square1, Square2, Player): Square2 is Player's disc that closes the line of a legal move [to Square1]
%% bs(Square1, Square2, Player): Square2 is Player's anchor disc [for a move to Square1]
%% legal_move(Player, Square): Square is Player's legal move
%% legal_move(Player, Square): Player can play Square
%% legal_move(Player, Square): Square is Player's move
%% \+ legal_move(Opponent, Square): Square is exclusive
%% flips(Player, Square1, Square2): Player can flip Square2 [by playing Square1]
%% flips(Player, Square1, Square2): Square2 is Opponent's disc that Player can flip [by playing Square1]
%% flips(Player, Square1, Square2): Square1 would flip Square2 for Player
%% flips(Player, Square1, Square2): Square1 is Player's legal move [that flips Square2]
%% flips(Player, _, Square): Square is a flippable disc
%% \+ flips(Opponent, _, Square): Square is safe
%% always(owns(Player, Square)): Square is Player's disc that can never be flipped
%% always(owns(Player, Square)): Square is Player's unflippable disc
%% end_of_game: the game is over
%% discs(Player, Number): Number is how many discs Player has
%% win(Player): Player has won
%% difference(Number): Number is the difference in discs
%% margin(Number): Number is the winning margin
