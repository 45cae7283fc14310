% Pig. A player rolls a die as often as it dares, and adds up the rolls. It may hold, and bank that
% sum; but a 1 loses the sum and ends the turn. The first to 100 points wins.

% ---- The players and the state

role(first).
role(second).
role(random).

opponent(first, second).
opponent(second, first).

player(Player) :- opponent(Player, _).

face(Face) :- between(1, 6, Face).

state(banked(Player, Points)) :- player(Player), between(0, 99, Points).
state(at_stake(Points)) :- between(0, 105, Points).
state(has_die(Player)) :- player(Player).
state(shows(Face)) :- face(Face).
state(turn(Role)) :- role(Role).

init(banked(Player, 0)) :- player(Player).
init(at_stake(0)).
init(has_die(first)).
init(turn(first)).

% ---- Moving

legal(Player, roll) :- player(Player).
legal(Player, hold) :- player(Player), at_stake(Points), Points > 0.
legal(random, die(Face)) :- face(Face).

ends_turn(hold).
ends_turn(die(1)).

next_roller(Move, Player) :- has_die(Player), \+ ends_turn(Move).
next_roller(Move, Opponent) :- has_die(Player), ends_turn(Move), opponent(Player, Opponent).

next(Player, hold, banked(Player, Points)) :- total(Player, Points).
next(Role, Move, banked(Player, Points)) :- banked(Player, Points), \+ (Role = Player, Move = hold).
next(_, roll, at_stake(Points)) :- at_stake(Points).
next(_, die(Face), at_stake(More)) :- Face > 1, at_stake(Points), More is Points + Face.
next(_, Move, at_stake(0)) :- ends_turn(Move).
next(_, Move, has_die(Player)) :- next_roller(Move, Player).
next(_, die(Face), shows(Face)).
next(_, roll, turn(random)).
next(_, Move, turn(Player)) :- Move \= roll, next_roller(Move, Player).

% ---- The end

total(Player, Total) :- has_die(Player), banked(Player, Banked), at_stake(Points), Total is Banked + Points.

win(Player) :- total(Player, Total), Total >= 100.

terminal :- win(_).

goal(Player) :- win(Player).

payoff(Player, 1) :- win(Player).
payoff(Player, -1) :- opponent(Player, Opponent), win(Opponent).

% ---- In words. These comments only tell Zenith how to say a feature.

%% banked(Player, Number): Number is how many points Player has banked
%% at_stake(Number): Number is how many points are at stake
%% has_die(Player): Player has the die
%% shows(Number): the die shows Number
%% shows(Number): Number is how many pips are on the die
%% total(Player, Number): Number is how many points Player would have by holding
%% win(Player): Player has won

% ---- As it is drawn and written

%% say banked(Player, Points): {Player} has banked {Points}.
%% say at_stake(Points): At stake: {Points}.
%% die shows(Face): {Face}
