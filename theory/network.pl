% Network management, after Appendix B of Fawcett (1991). A telephone network has three faults, and its
% manager may place six controls so that more calls complete. The paper's network is lost, and this
% is another of its kind. docs/network.md explains the model.

% ---- The network. To manage your own, change the facts of this section.

switches([a, b, c, d, e, f, g, h, i, j]).

% trunk(Switch, Switch, Lines): its lines carry calls both ways, and are about twice its usual load.
trunk(a, b, 80).   trunk(a, d, 130).   trunk(a, e, 110).   trunk(b, c, 80).   trunk(b, f, 90).
trunk(c, d, 60).   trunk(c, g, 90).   trunk(d, h, 120).   trunk(e, f, 80).   trunk(e, i, 90).
trunk(f, g, 100).   trunk(f, j, 90).   trunk(g, h, 90).   trunk(h, i, 100).   trunk(i, j, 110).

% The calls from a switch to each switch in turn. Multiples of 4 make the percentages exact.
traffic(a, [0, 4, 4, 8, 4, 8, 4, 8, 8, 0]).
traffic(b, [4, 0, 4, 8, 4, 8, 8, 0, 4, 4]).
traffic(c, [4, 4, 0, 4, 0, 4, 4, 4, 0, 0]).
traffic(d, [8, 8, 4, 0, 8, 0, 8, 4, 4, 4]).
traffic(e, [4, 4, 0, 8, 0, 8, 4, 4, 4, 4]).
traffic(f, [8, 8, 4, 0, 8, 0, 8, 4, 4, 8]).
traffic(g, [4, 8, 4, 8, 4, 8, 0, 4, 4, 4]).
traffic(h, [8, 0, 4, 4, 4, 4, 4, 0, 4, 4]).
traffic(i, [8, 4, 0, 4, 4, 4, 4, 4, 0, 8]).
traffic(j, [0, 4, 0, 4, 4, 8, 4, 4, 8, 0]).

% The routing table of a switch: for each destination in turn, the switches to try.
routes(a, [[],     [b],    [b, d], [d],    [e],    [e, b], [b, d], [d, e], [e, d], [b, e]]).
routes(b, [[a],    [],     [c],    [c, a], [a, f], [f],    [c, f], [c, a], [f, a], [f]]).
routes(c, [[d, b], [b],    [],     [d],    [g, b], [g, b], [g],    [g, d], [d, g], [b, g]]).
routes(d, [[a],    [a, c], [c],    [],     [a, h], [c, a], [h, c], [h],    [h],    [h]]).
routes(e, [[a],    [f, a], [f, a], [a, i], [],     [f],    [f, i], [i, f], [i],    [i, f]]).
routes(f, [[b, e], [b],    [g, b], [b, e], [e],    [],     [g],    [g, j], [j, e], [j]]).
routes(g, [[c, f], [c, f], [c],    [h, c], [f, h], [f],    [],     [h],    [h],    [f, h]]).
routes(h, [[d, i], [g, d], [d, g], [d],    [i],    [g, i], [g],    [],     [i],    [i]]).
routes(i, [[e],    [e, j], [h, j], [h],    [e],    [j, e], [h, j], [h],    [],     [j]]).
routes(j, [[f, i], [f],    [f],    [i],    [i, f], [f],    [f],    [i],    [i],    []]).

% In a surge, every other switch makes this many more calls to a hot spot.
hot_spot(c).   hot_spot(f).   hot_spot(i).
surge_calls(8).

longest_route(5).   % in trunks; a call that goes further, or round a loop, fails
most_controls(6).

% ---- What follows from those facts

hops(Hops) :- longest_route(Most), between(1, Most, Hops).
switch(Switch) :- switches(All), member(Switch, All).
place(Switch, N) :- switches(All), nth1(N, All, Switch).
trunk(A-B) :- trunk(A, B, _).

link(A, B, A-B) :- trunk(A-B).
link(B, A, A-B) :- trunk(A-B).

listed(Switch, To, Rank, Next) :- routes(Switch, Row), place(To, N), nth1(N, Row, Choices), nth1(Rank, Choices, Next).

usual(From, To, Calls) :- traffic(From, Row), place(To, N), nth1(N, Row, Calls).

% The calls from one switch to another are numbered from 1.
usual_call(From, To, Call) :- usual(From, To, Calls), between(1, Calls, Call).
surge_call(From, To, Call) :-
    hot_spot(To), usual(From, To, Calls), From \= To,
    surge_calls(More), between(1, More, Extra), Call is Calls + Extra.
possible_call(From, To, Call) :- usual_call(From, To, Call) ; surge_call(From, To, Call).

% They are dealt into four bands. A control of 50% acts on the bands 25 and 50.
percent(25).   percent(50).   percent(75).   percent(100).
band(Call, Band) :- possible_call(_, _, Call), Band is 25 * (1 + (Call - 1) mod 4).
covers(Percent, Band) :- percent(Percent), percent(Band), Band =< Percent.

% For each attempt a call holds a ticket from 1 to 20, spread evenly. Low tickets are served first.
ticket(From, To, Call, Attempt, Ticket) :-
    possible_call(From, To, Call), place(From, F), place(To, T), member(Attempt-Stride, [first-1, second-7]),
    Ticket is 1 + Stride * (3 * F + 7 * T + 11 * Call + Call // 4) mod 20.

% ---- The state: the faults, and the controls so far

role(manager).

fault(cut(Trunk)) :- trunk(Trunk).
fault(damaged(Trunk)) :- trunk(Trunk).
fault(down(Switch)) :- switch(Switch).
fault(surge(Switch)) :- hot_spot(Switch).

state(cut(Trunk)) :- trunk(Trunk).
state(damaged(Trunk)) :- trunk(Trunk).
state(down(Switch)) :- switch(Switch).
state(surge(Switch)) :- hot_spot(Switch).
% Destination re-route: Switch sends the calls for To by way of Via, whatever its table says.
state(drr(Switch, To, Via, Percent)) :- link(Switch, Via, _), switch(To), To \= Switch, percent(Percent).
% Immediate re-route: Switch sends by way of Via the calls that it would send to Next.
state(irr(Switch, Next, Via, Percent)) :- link(Switch, Next, _), link(Switch, Via, _), Via \= Next, percent(Percent).
% Cancel-to: Switch cancels the calls that it would send to Next.
state(cant(Switch, Next, Percent)) :- link(Switch, Next, _), percent(Percent).
state(controls_left(N)) :- most_controls(Most), between(0, Most, N).

init(controls_left(Most)) :- most_controls(Most).
random_init(Draw, Fault) :- between(1, 3, Draw), fault(Fault).

operational(switch/1).
operational(trunk/1).
operational(percent/1).
operational(hops/1).
operational(link/3).
operational(dialled/3).

% ---- Placing a control

legal(manager, accept).
legal(manager, drr(Switch, To, Via, Percent)) :- state(drr(Switch, To, Via, Percent)), \+ drr(Switch, To, _, _).
legal(manager, irr(Switch, Next, Via, Percent)) :- state(irr(Switch, Next, Via, Percent)), \+ irr(Switch, Next, _, _).
legal(manager, cant(Switch, Next, Percent)) :- state(cant(Switch, Next, Percent)), \+ cant(Switch, Next, _).

next(_, accept, controls_left(0)).
next(_, Control, controls_left(N)) :- Control \= accept, controls_left(Before), succ(N, Before).
next(_, Control, Control) :- Control \= accept.
next(_, _, Fact) :- lasting(Fact).

lasting(cut(Trunk)) :- cut(Trunk).
lasting(damaged(Trunk)) :- damaged(Trunk).
lasting(down(Switch)) :- down(Switch).
lasting(surge(Switch)) :- surge(Switch).
lasting(drr(Switch, To, Via, Percent)) :- drr(Switch, To, Via, Percent).
lasting(irr(Switch, Next, Via, Percent)) :- irr(Switch, Next, Via, Percent).
lasting(cant(Switch, Next, Percent)) :- cant(Switch, Next, Percent).

terminal :- controls_left(0).

% ---- What a switch does with a call

dialled(From, To, Call) :- usual_call(From, To, Call).
dialled(From, To, Call) :- surge_call(From, To, Call), surge(To).

works(Switch, Next) :- link(Switch, Next, Trunk), \+ cut(Trunk), \+ down(Switch), \+ down(Next).

forced(Switch, To, Band, Via) :- drr(Switch, To, Via, Percent), covers(Percent, Band).
moved(Switch, Next, Band, Via) :- irr(Switch, Next, Via, Percent), covers(Percent, Band).
cancelled(Switch, Next, Band) :- cant(Switch, Next, Percent), covers(Percent, Band).

% The routing table as the controls leave it. A DRR overrides the table and any IRR.
choice(Switch, To, Band, 1, Via) :- forced(Switch, To, Band, Via).
choice(Switch, To, Band, Rank, Next) :-
    listed(Switch, To, Rank, Listed), percent(Band), \+ forced(Switch, To, Band, _),
    (moved(Switch, Listed, Band, Next) ; \+ moved(Switch, Listed, Band, _), Next = Listed).

usable(Switch, To, Band, Rank, Next) :- choice(Switch, To, Band, Rank, Next), works(Switch, Next).

% ---- The first attempt: each switch takes its first choice that works

sends(Switch, To, Band, Next) :-
    usable(Switch, To, Band, Rank, Next),
    \+ (usable(Switch, To, Band, Earlier, _), Earlier < Rank),
    \+ cancelled(Switch, Next, Band).

leads(Switch, To, Band, 1) :- sends(Switch, To, Band, To).
leads(Switch, To, Band, Hops) :-
    sends(Switch, To, Band, Next), leads(Next, To, Band, Fewer), succ(Fewer, Hops), hops(Hops).

has_route(From, To, Band) :- leads(From, To, Band, _).

routed(From, To, Call) :- dialled(From, To, Call), band(Call, Band), has_route(From, To, Band).

% The switches on a route, each with the hops that are left. A call that has no route takes no lines.
visits(From, To, Band, From, Hops) :- leads(From, To, Band, Hops).
visits(From, To, Band, Next, Fewer) :-
    visits(From, To, Band, Switch, Hops), sends(Switch, To, Band, Next), Next \= To, Next \= From, succ(Fewer, Hops), Fewer > 0.

crosses(From, To, Band, Trunk) :- visits(From, To, Band, Switch, _), sends(Switch, To, Band, Next), link(Switch, Next, Trunk).

offered(Trunk, Load) :-
    trunk(Trunk),
    count([From, To, Call], (dialled(From, To, Call), band(Call, Band), crosses(From, To, Band, Trunk)), Load).

% ---- Congestion: a trunk that is offered too many calls serves a share of the tickets

lines(A-B, Lines) :- trunk(A, B, Lines), \+ damaged(A-B).
lines(A-B, Lines) :- trunk(A, B, All), damaged(A-B), Lines is All // 2.

% Under a Load that is past its lines, a trunk serves this many of the 20 tickets.
share(Trunk, Load, Tickets) :- lines(Trunk, Lines), Load > Lines, Tickets is 20 * Lines // Load.
past(Tickets, Ticket) :- between(1, 20, Ticket), between(0, 19, Tickets), Tickets < Ticket.

serves(Trunk, Tickets) :- offered(Trunk, Load), share(Trunk, Load, Tickets).

full(Trunk, Ticket) :- serves(Trunk, Tickets), past(Tickets, Ticket).

% ---- The second attempt: a call that finds a trunk full overflows to the switch's next choice

free(Switch, To, Band, Ticket, Rank, Next) :-
    ticket(_, To, Call, first, Ticket), band(Call, Band),
    usable(Switch, To, Band, Rank, Next), link(Switch, Next, Trunk), \+ full(Trunk, Ticket).

passes(Switch, To, Band, Ticket, Next) :-
    free(Switch, To, Band, Ticket, Rank, Next),
    \+ (free(Switch, To, Band, Ticket, Earlier, _), Earlier < Rank),
    \+ cancelled(Switch, Next, Band).

step(From, To, Call, Switch, Next) :-
    ticket(From, To, Call, first, Ticket), band(Call, Band), passes(Switch, To, Band, Ticket, Next), Next \= From.

reaches(From, To, Call, From, 0) :- possible_call(From, To, Call).
reaches(From, To, Call, Next, Hops) :-
    reaches(From, To, Call, Switch, Fewer), step(From, To, Call, Switch, Next), succ(Fewer, Hops), hops(Hops).

blocked(From, To, Call) :- possible_call(From, To, Call), \+ reaches(From, To, Call, To, _).

seizes(From, To, Call, Trunk) :-
    routed(From, To, Call), \+ blocked(From, To, Call),
    reaches(From, To, Call, Switch, _), step(From, To, Call, Switch, Next), link(Switch, Next, Trunk).

% Overflow may overfill another trunk. There is no third attempt.
keeps(Trunk, Tickets) :- trunk(Trunk), count([From, To, Call], seizes(From, To, Call, Trunk), Load), share(Trunk, Load, Tickets).

overfull(Trunk, Ticket) :- keeps(Trunk, Tickets), past(Tickets, Ticket).

crowded_out(From, To, Call) :- seizes(From, To, Call, Trunk), ticket(From, To, Call, second, Ticket), overfull(Trunk, Ticket).

% ---- The goal

completes(From, To, Call) :- routed(From, To, Call), \+ blocked(From, To, Call), \+ crowded_out(From, To, Call).

goal(manager) :- \+ (dialled(From, To, Call), \+ completes(From, To, Call)).

attempts(N) :-
    count([From, To, Call], usual_call(From, To, Call), Usual),
    count([To], surge(To), Surges), count([From], switch(From), Switches), surge_calls(More),
    N is Usual + Surges * More * (Switches - 1).

% The percentage of calls that complete, to a hundredth.
payoff(manager, Percent) :-
    count([From, To, Call], completes(From, To, Call), Completed), attempts(Attempts),
    Percent is (10000 * Completed // Attempts) * 0.01.

% ---- In words. These comments only tell Zenith how to say a feature.

%% band(Call, Band), has_route(Switch1, Switch2, Band): Call is routable {from Switch1} {to Switch2}
%% band(Call, Band), leads(Switch1, Switch2, Band, Length): Call is routable {from Switch1} {to Switch2} [in Length]
%% band(Call, Band), sends(Switch1, Switch2, Band, Switch3): Call can leave its first switch {from Switch1} {for Switch2} [towards Switch3]
%% band(Call, Band), crosses(Switch1, Switch2, Band, Trunk): Call would cross Trunk {from Switch1} {to Switch2}
%% ticket(Switch1, Switch2, Call, second, Ticket), overfull(Trunk, Ticket): Call would be crowded out of Trunk {from Switch1} {to Switch2}
%% ticket(Switch1, Switch2, Call, second, Ticket), overfull(Trunk, Ticket): Trunk has no room for Call {from Switch1} {to Switch2}
%% leads(Switch1, Switch2, Band, Fewer), succ(Fewer, Hops), hops(Hops): Switch1 has a short enough route [to Switch2] [in Band]
%% offered(Trunk, Load), lines(Trunk, Lines), Load > Lines: Trunk is overloaded
%% offered(Trunk, Load), share(Trunk, Load, Number): Trunk is overloaded [and serves Number tickets]
%% hops(Length): Length is allowed
%% trunk(Trunk): Trunk is a trunk
%% link(Switch1, Switch2, Trunk): Switch1 is linked to Switch2 [by Trunk]
%% link(Switch1, Switch2, Trunk): Switch2 is linked to Switch1 [by Trunk]
%% link(Switch1, Switch2, Trunk): Trunk is a trunk [from Switch1] [to Switch2]
%% listed(Switch1, Switch2, Rank, Switch3): Switch1 lists Switch3 [for calls to Switch2] [at Rank]
%% hot_spot(Switch): Switch is a hot spot
%% band(Call, Band): Call is in Band
%% band(Call, Band): Band holds Call
%% covers(Percentage, Band): Percentage covers Band
%% ticket(Switch1, Switch2, Call, Attempt, Ticket): Call holds Ticket {from Switch1} {to Switch2} [on attempt Attempt]
%% cut(Trunk): Trunk is cut
%% damaged(Trunk): Trunk is damaged
%% down(Switch): Switch is failed
%% \+ down(Switch): Switch is working
%% surge(Switch): Switch is surging
%% controls_left(Number): Number is how many controls are left
%% drr(Switch1, Switch2, Switch3, Percentage): Switch1 has a destination re-route [for Switch2] [by way of Switch3] [of Percentage]
%% irr(Switch1, Switch2, Switch3, Percentage): Switch1 has an immediate re-route [round Switch2] [by way of Switch3] [of Percentage]
%% cant(Switch1, Switch2, Percentage): Switch1 has a cancel-to [for Switch2] [of Percentage]
%% usual_call(Switch1, Switch2, Call): Call is usual {from Switch1} {to Switch2}
%% surge_call(Switch1, Switch2, Call): Call is part of a surge {from Switch1} {to Switch2}
%% possible_call(Switch1, Switch2, Call): Call is a call {from Switch1} {to Switch2}
%% dialled(Switch1, Switch2, Call): Call is a call {from Switch1} {to Switch2}
%% works(Switch1, Switch2): Switch1 has a working trunk [to Switch2]
%% works(Switch1, Switch2): Switch2 has a working trunk [from Switch1]
%% forced(Switch1, Switch2, Band, Switch3): Switch1 re-routes calls [for Switch2] [in Band] [by way of Switch3]
%% moved(Switch1, Switch2, Band, Switch3): Switch1 re-routes calls [round Switch2] [in Band] [by way of Switch3]
%% cancelled(Switch1, Switch2, Band): Switch1 cancels calls [to Switch2] [in Band]
%% choice(Switch1, Switch2, Band, Rank, Switch3): Switch1 has a choice of route [for Switch2] [in Band] [at Rank] [through Switch3]
%% usable(Switch1, Switch2, Band, Rank, Switch3): Switch1 has a working choice of route [for Switch2] [in Band] [at Rank] [through Switch3]
%% sends(Switch1, Switch2, Band, Switch3): Switch1 sends on calls [for Switch2] [in Band] [to Switch3]
%% sends(Switch1, Switch2, Band, Switch3): Switch3 is handed calls [for Switch2] [in Band] [by Switch1]
%% leads(Switch1, Switch2, Band, Length): Switch1 has a route [to Switch2] [in Band] [of Length]
%% has_route(Switch1, Switch2, Band): Switch1 has a route [to Switch2] [in Band]
%% routed(Switch1, Switch2, Call): Call is routed {from Switch1} {to Switch2}
%% \+ routed(Switch1, Switch2, Call): Call is unrouted {from Switch1} {to Switch2}
%% visits(Switch1, Switch2, Band, Switch3, Length): Switch3 is on a route [from Switch1] [to Switch2] [in Band] [with Length to go]
%% crosses(Switch1, Switch2, Band, Trunk): Trunk is on a route [from Switch1] [to Switch2] [in Band]
%% offered(Trunk, Number): Trunk is offered Number calls
%% offered(Trunk, Number): Number is how many calls are offered to Trunk
%% lines(Trunk, Number): Trunk has Number lines
%% lines(Trunk, Number): Number is how many lines are in Trunk
%% serves(Trunk, Number): Trunk is overloaded [and serves Number tickets]
%% past(Number, Ticket): Ticket is past Number
%% full(Trunk, Ticket): Trunk is full [for Ticket]
%% free(Switch1, Switch2, Band, Ticket, Rank, Switch3): Switch1 has a free trunk [for Switch2] [in Band] [with Ticket] [at Rank] [to Switch3]
%% passes(Switch1, Switch2, Band, Ticket, Switch3): Switch1 passes on calls [for Switch2] [in Band] [with Ticket] [to Switch3]
%% step(Switch1, Switch2, Call, Switch3, Switch4): Call would be passed on {from Switch1} {to Switch2} [by Switch3] [towards Switch4]
%% reaches(Switch1, Switch2, Call, Switch2, Length): Call gets through {from Switch1} {to Switch2} [in Length]
%% reaches(Switch1, Switch2, Call, Switch3, Length): Call reaches Switch3 {from Switch1} {on the way to Switch2} [in Length]
%% blocked(Switch1, Switch2, Call): Call is blocked {from Switch1} {to Switch2}
%% \+ blocked(Switch1, Switch2, Call): Call is unblocked {from Switch1} {to Switch2}
%% seizes(Switch1, Switch2, Call, Trunk): Call seizes Trunk {from Switch1} {to Switch2}
%% keeps(Trunk, Number): Trunk is overloaded by overflow [and keeps Number tickets]
%% overfull(Trunk, Ticket): Trunk is overfull [for Ticket]
%% crowded_out(Switch1, Switch2, Call): Call is crowded out {from Switch1} {to Switch2}
%% completes(Switch1, Switch2, Call): Call is completed {from Switch1} {to Switch2}
%% \+ completes(Switch1, Switch2, Call): Call is lost {from Switch1} {to Switch2}
%% attempts(Number): Number is how many calls are dialled
%% goal(manager): every call is completed
