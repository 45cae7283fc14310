% One turn of card play at bridge, as the player on turn sees it. The player, `me`, chooses a card
% and the turn is over. These rules say what may be played and what takes a trick, and define a few
% words of the game. None of them says which card is a good one.

% ---- The cards

suit(spades,   1, ['AS', 'KS', 'QS', 'JS', 'TS', '9S', '8S', '7S', '6S', '5S', '4S', '3S', '2S']).
suit(hearts,   2, ['AH', 'KH', 'QH', 'JH', 'TH', '9H', '8H', '7H', '6H', '5H', '4H', '3H', '2H']).
suit(diamonds, 3, ['AD', 'KD', 'QD', 'JD', 'TD', '9D', '8D', '7D', '6D', '5D', '4D', '3D', '2D']).
suit(clubs,    4, ['AC', 'KC', 'QC', 'JC', 'TC', '9C', '8C', '7C', '6C', '5C', '4C', '3C', '2C']).

suit(Suit) :- suit(Suit, _, _).
cell(Card, Place, Row) :- suit(_, Row, Cards), nth1(Place, Cards, Card).
card(Card) :- cell(Card, _, _).
in_suit(Card, Suit) :- suit(Suit, _, Cards), member(Card, Cards).
outranks(High, Low) :- cell(High, Earlier, Row), cell(Low, Later, Row), Earlier < Later.
honour(Card) :- cell(Card, Place, _), Place =< 5.

% ---- The table. lho and rho are the opponents on the player's left and right.

role(me).

seat(me).   seat(lho).   seat(partner).   seat(rho).
opponent(lho).   opponent(rho).
opposite(me, partner).   opposite(lho, rho).

state(holds(Seat, Card)) :- seat(Seat), card(Card).     % in a hand that the player sees
state(unseen(Card)) :- card(Card).                      % in one of the other hands
state(played(Seat, Card)) :- seat(Seat), card(Card).    % to this trick
state(leader(Seat)) :- seat(Seat).
state(declarer(Seat)) :- seat(Seat).
state(hidden(Seat)) :- seat(Seat).
state(trumps(Suit)) :- suit(Suit).
state(shown_out(Seat, Suit)) :- seat(Seat), suit(Suit).
state(has_led(Side, Suit)) :- member(Side, [we, they]), suit(Suit).

% An example: declarer is on lead at no trumps, with four tricks to go.
init(holds(me, Card)) :- member(Card, ['3S', '6S', 'KH', '4C']).
init(holds(partner, Card)) :- member(Card, ['QS', 'AS', '5H', '9D']).
init(unseen(Card)) :- member(Card, ['8S', 'JS', 'KS', '9H', 'QH', 'TD', '7C', 'JC']).
init(leader(me)).
init(declarer(me)).
init(hidden(Seat)) :- opponent(Seat).

progress(Seat) :- played(Seat, _).

dummy(Seat) :- declarer(Other), (opposite(Seat, Other) ; opposite(Other, Seat)).
declaring :- declarer(me) ; declarer(partner).
no_trumps :- \+ trumps(_).
trump(Card) :- trumps(Suit), in_suit(Card, Suit).

may_hold(Seat, Card) :- holds(Seat, Card).
may_hold(Seat, Card) :- hidden(Seat), unseen(Card), in_suit(Card, Suit), \+ shown_out(Seat, Suit).

ours(Card) :- holds(me, Card) ; holds(partner, Card).
theirs(Card) :- opponent(Seat), may_hold(Seat, Card).

% ---- Playing a card. A hand must follow suit if it can.

suit_led(Suit) :- leader(Seat), played(Seat, Card), in_suit(Card, Suit).
of_suit_led(Card) :- suit_led(Suit), in_suit(Card, Suit).
can_follow(Seat) :- may_hold(Seat, Card), of_suit_led(Card).

may_play(Seat, Card) :- may_hold(Seat, Card), \+ played(Seat, _), (of_suit_led(Card) ; \+ can_follow(Seat)).

legal(me, Card) :- may_play(me, Card).

next(me, Card, played(me, Card)).
next(me, Move, holds(Seat, Card)) :- holds(Seat, Card), Card \= Move.
next(me, _, unseen(Card)) :- unseen(Card).
next(me, _, played(Seat, Card)) :- played(Seat, Card).
next(me, _, leader(Seat)) :- leader(Seat).
next(me, _, declarer(Seat)) :- declarer(Seat).
next(me, _, hidden(Seat)) :- hidden(Seat).
next(me, _, trumps(Suit)) :- trumps(Suit).
next(me, _, shown_out(Seat, Suit)) :- shown_out(Seat, Suit).
next(me, _, has_led(Side, Suit)) :- has_led(Side, Suit).

terminal :- played(me, _).

% ---- Taking the trick. The highest trump takes it, or else the highest card of the suit led.

on_table(Card) :- played(Seat, Card), Seat \= me.
threat(Card) :- opponent(Seat), may_play(Seat, Card).

trumped :- on_table(Card), trump(Card).
trump_threatened :- threat(Card), trump(Card).

tops(Card) :- (trump(Card) ; of_suit_led(Card), \+ trumped), \+ (on_table(Other), outranks(Other, Card)).
sure(Card) :- tops(Card), (trump(Card) ; \+ trump_threatened), \+ (threat(Other), outranks(Other, Card)).

winning :- played(me, Card), tops(Card).
partner_was_winning :- played(partner, Card), tops(Card).

sure_winner :- played(me, Card), sure(Card).
partner_has_winner :- played(partner, Card), sure(Card).
partner_has_winner :- holds(partner, Card), may_play(partner, Card), sure(Card).

our_trick :- sure_winner.
our_trick :- partner_has_winner.

goal(me) :- our_trick.

payoff(me, 1) :- our_trick.
payoff(me, 0) :- \+ our_trick.

% ---- How the other cards stand to the one chosen

suit_chosen(Suit) :- played(me, Card), in_suit(Card, Suit).
same_suit(Card) :- suit_chosen(Suit), in_suit(Card, Suit).
higher(Card) :- played(me, Chosen), outranks(Card, Chosen).
lower(Card) :- played(me, Chosen), outranks(Chosen, Card).

master(Card) :- card(Card), \+ (theirs(Other), outranks(Other, Card)).

% Two cards are equals if no card that could beat only one of them is left.
equal(Card) :- higher(Card), \+ ((theirs(Other) ; on_table(Other)), higher(Other), outranks(Card, Other)).
equal(Card) :- lower(Card), \+ ((theirs(Other) ; on_table(Other)), lower(Other), outranks(Other, Card)).

follows_suit :- suit_chosen(Suit), suit_led(Suit).
trump_chosen :- suit_chosen(Suit), trumps(Suit).
honour_chosen :- played(me, Card), honour(Card).
master_chosen :- played(me, Card), master(Card).
void(Seat) :- seat(Seat), \+ (may_hold(Seat, Card), same_suit(Card)).
led_before(Side) :- suit_chosen(Suit), has_led(Side, Suit).

% ---- The words that features are made of

operational(our_trick/0).           operational(sure_winner/0).         operational(partner_has_winner/0).
operational(card/1).                operational(honour/1).              operational(trump/1).
operational(of_suit_led/1).         operational(same_suit/1).           operational(master/1).
operational(higher/1).              operational(lower/1).               operational(equal/1).
operational(ours/1).                operational(theirs/1).              operational(on_table/1).
operational(threat/1).              operational(tops/1).                operational(sure/1).
operational(declaring/0).           operational(no_trumps/0).           operational(void/1).
operational(winning/0).             operational(follows_suit/0).        operational(led_before/1).
operational(trump_chosen/0).        operational(honour_chosen/0).       operational(master_chosen/0).
operational(partner_was_winning/0). operational(may_play/2).            operational(dummy/1).

% ---- In words. These comments only tell a report how to read a feature aloud.

%% card(Card): Card is a card
%% honour(Card): Card is an honour
%% trump(Card): Card is a trump
%% master(Card): Card is a master
%% of_suit_led(Card): Card is in the suit led
%% of_suit_led(Card): Card is led-suit
%% holds(partner, Card): Card is in partner's hand
%% holds(partner, Card): Card is partner's
%% holds(lho, Card): Card is in dummy on my left
%% holds(rho, Card): Card is in dummy on my right
%% holds(Player, Card): Card is in Player's hand
%% holds(Player, Card): Card is mine
%% holds(Seat, Card): Card is in a hand that I can see [at the place of Seat]
%% unseen(Card): Card is unseen
%% played(partner, Card): Card is played by partner
%% played(lho, Card): Card is played on my left
%% played(rho, Card): Card is played on my right
%% played(Player, Card): Card is played by Player
%% played(Seat, Card): Card is played to this trick [by the hand of Seat]
%% may_play(lho, Card): Card is playable on my left
%% may_play(rho, Card): Card is playable on my right
%% may_play(Seat, Card): Card is playable [by Seat]
%% ours(Card): Card is in our hands
%% ours(Card): Card is ours
%% theirs(Card): Card is still out
%% theirs(Card): Card is outstanding
%% on_table(Card): Card is on the table
%% threat(Card): Card is playable by an opponent
%% threat(Card): Card is threatening
%% tops(Card): Card is good enough so far
%% tops(Card): Card is winning
%% sure(Card): Card is sure to win this trick
%% sure(Card): Card is unbeatable
%% same_suit(Card): Card is in my card's suit
%% same_suit(Card): Card is same-suit
%% higher(Card): Card is above my card
%% higher(Card): Card is higher
%% lower(Card): Card is below my card
%% lower(Card): Card is lower
%% equal(Card): Card is in sequence with my card
%% equal(Card): Card is touching
%% declaring: we are declaring
%% \+ declaring: we are defending
%% dummy(me): I play from dummy
%% \+ dummy(me): I do not play from dummy
%% dummy(lho): dummy is on my left
%% dummy(rho): dummy is on my right
%% dummy(partner): I play from declarer's hand
%% \+ dummy(partner): I do not play from declarer's hand
%% declarer(Seat): Seat is declarer
%% leader(Seat): Seat is the leader
%% hidden(Seat): Seat is hidden
%% trumps(Suit): Suit is the trump suit
%% shown_out(Seat, Suit): Seat has shown out [of Suit]
%% has_led(Side, Suit): Suit is one that has been led [by Side]
%% no_trumps: there are no trumps
%% \+ no_trumps: there are trumps
%% winning: my card is winning so far
%% \+ winning: my card cannot win
%% partner_was_winning: partner was winning
%% \+ partner_was_winning: partner was not winning
%% sure_winner: my card is sure to win
%% \+ sure_winner: my card may lose
%% partner_has_winner: partner has a sure winner
%% \+ partner_has_winner: partner has no sure winner
%% our_trick: the trick is ours
%% \+ our_trick: the trick may be lost
%% follows_suit: I lead or follow suit
%% \+ follows_suit: I discard or ruff
%% trump_chosen: my card is a trump
%% \+ trump_chosen: my card is not a trump
%% honour_chosen: my card is an honour
%% \+ honour_chosen: my card is small
%% master_chosen: my card is a master
%% \+ master_chosen: my card is no master
%% void(me): my card is my last in its suit
%% \+ void(me): I keep a card of the suit
%% void(lho): my left-hand opponent is void in the suit
%% void(rho): my right-hand opponent is void in the suit
%% void(Seat): Seat is void in the suit
%% led_before(Side): Side led my card's suit before
%% \+ led_before(Side): Side have not led my card's suit

%% phase(1): on lead
%% phase(2): in second seat
%% phase(3): in third seat
%% phase(4): in fourth seat

%% draw holds(me, _): M
%% draw holds(lho, _): L
%% draw holds(partner, _): P
%% draw holds(rho, _): R
%% draw unseen(_): ?
%% draw played(me, _): m
%% draw played(lho, _): l
%% draw played(partner, _): p
%% draw played(rho, _): r
%% say worths: A worth is what a feature adds to the log of the odds that a card is chosen.
%% say leader(_): M is my hand, P partner's, L and R those on my left and right, and ? is unseen.
%% say played(me, _): Small letters are this trick's cards, and m is the one that I chose.
%% say declarer(me): I am declarer.
%% say declarer(partner): I play from dummy.
%% say declarer(lho): Declarer is on my left.
%% say declarer(rho): Declarer is on my right.
%% say trumps(Suit): Trumps are {Suit}.
%% say shown_out(Seat, Suit): Out of {Suit}: {Seat}.
