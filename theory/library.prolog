% The predicates that users of SWI-Prolog expect and ichiban/prolog lacks. The interpreter calls each
% only in a mode that library.go lists, so the lists here are known and their items are ground.

not(Goal) :- \+ Goal.
forall(Cases, Test) :- \+ (Cases, \+ Test).
dif(A, B) :- A \== B.

aggregate_all(Spec, Goal, Result) :- findall(Spec, Goal, Found), fold(Spec, Found, Result).
aggregate_all(Spec, Key, Goal, Result) :-
    findall(Key-Spec, Goal, All), sort(All, Distinct), pairs_values(Distinct, Found), fold(Spec, Found, Result).

fold(count, Found, N) :- length(Found, N).
fold(bag(_), Found, Bag) :- maplist(arg(1), Found, Bag).
fold(set(_), Found, Set) :- maplist(arg(1), Found, Bag), sort(Bag, Set).
fold(sum(_), Found, Sum) :- maplist(arg(1), Found, Bag), sum_list(Bag, Sum).
fold(max(_), Found, Max) :- maplist(arg(1), Found, Bag), max_list(Bag, Max).
fold(min(_), Found, Min) :- maplist(arg(1), Found, Bag), min_list(Bag, Min).

% ---- Numbers

plus(A, B, Sum) :- (var(A) -> A is Sum - B ; var(B) -> B is Sum - A ; Sum is A + B).
numlist(Low, High, List) :- Low =< High, findall(N, between(Low, High, N), List).

sum_list(List, Sum) :- reduce(List, +, 0, Sum).
sumlist(List, Sum) :- sum_list(List, Sum).
max_list([First|Rest], Max) :- Start is First, reduce(Rest, max, Start, Max).
min_list([First|Rest], Min) :- Start is First, reduce(Rest, min, Start, Min).

reduce([], _, Result, Result).
reduce([X|Xs], Operation, Before, Result) :-
    Step =.. [Operation, Before, X], After is Step, reduce(Xs, Operation, After, Result).

% ---- Lists

is_list([]).
is_list([_|Rest]) :- is_list(Rest).

memberchk(X, List) :- member(X, List), !.
nextto(X, Y, List) :- append(_, [X, Y|_], List).
last(List, X) :- append(_, [X], List).

append([], []).
append([List|Lists], All) :- append(Lists, Rest), append(List, Rest, All).

reverse(List, Reversed) :- reverse_onto(List, [], Reversed).
reverse_onto([], Done, Done).
reverse_onto([X|Xs], Done, Reversed) :- reverse_onto(Xs, [X|Done], Reversed).

flatten(Nested, Flat) :- findall(Leaf, leaf(Nested, Leaf), Flat).
leaf(Term, Leaf) :- (is_list(Term) -> member(Part, Term), leaf(Part, Leaf) ; Leaf = Term).

permutation([], []).
permutation(List, [X|Xs]) :- select(X, List, Rest), permutation(Rest, Xs).

msort(List, Sorted) :- pairs_keys_values(Pairs, List, List), keysort(Pairs, Ordered), pairs_keys(Ordered, Sorted).
max_member(Max, List) :- sort(List, Sorted), last(Sorted, Max).
min_member(Min, List) :- sort(List, [Min|_]).

% ---- Sets and pairs

list_to_set([], []).
list_to_set([X|Xs], [X|Set]) :- delete(Xs, X, Others), list_to_set(Others, Set).

delete(List, X, Rest) :- subtract(List, [X], Rest).
subset(Part, Whole) :- subtract(Part, Whole, []).
subtract(A, B, Rest) :- findall(X, (member(X, A), \+ member(X, B)), Rest).
intersection(A, B, Both) :- findall(X, (member(X, A), memberchk(X, B)), Both).
union(A, B, Either) :- subtract(A, B, Rest), append(Rest, B, Either).

pairs_keys_values([], [], []).
pairs_keys_values([Key-Value|Pairs], [Key|Keys], [Value|Values]) :- pairs_keys_values(Pairs, Keys, Values).
pairs_keys(Pairs, Keys) :- pairs_keys_values(Pairs, Keys, _).
pairs_values(Pairs, Values) :- pairs_keys_values(Pairs, _, Values).

% ---- Atoms

atomic_list_concat(Parts, Atom) :- atomic_list_concat(Parts, '', Atom).
atomic_list_concat(Parts, Separator, Atom) :-
    findall(Char, (nth0(N, Parts, Part), (N > 0, char_of(Separator, Char) ; char_of(Part, Char))), Chars),
    atom_chars(Joined, Chars), Atom = Joined.

char_of(Atomic, Char) :- (number(Atomic) -> number_chars(Atomic, Chars) ; atom_chars(Atomic, Chars)), member(Char, Chars).

atom_number(Atom, Number) :- atom_chars(Atom, Chars), catch(number_chars(Read, Chars), error(syntax_error(_), _), fail), Number = Read.
