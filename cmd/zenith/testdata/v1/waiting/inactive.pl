% The other features and derivations that discovery made. Load features.pl first.

zenith_format(1).

:- style_check(-singleton).
:- discontiguous((measured/2, derivation/4)).
:- multifile((measured/2, derivation/4)).
derivation(f3, rules, [], (count([Any], legal(Player, Any), Value))).

f11(Player, Opponent, Value) :-
    count([], mark(3, 2, Player), Value).
derivation(f11, rules, [], as_above).
measured(f11, [range(0, 1), cost(9), benefit(0)]).

f12(Player, Opponent, Value) :-
    count([], mark(3, 3, Player), Value).
derivation(f12, rules, [], as_above).
measured(f12, [range(0, 1), cost(9), benefit(0)]).

end_of_inactive.
