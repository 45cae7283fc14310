% A Zenith model. The score for the side to move is the phase's offset plus, for each feature with
% weights, its value for that side and its value for the other side, each times its weight.
% Edit it freely: docs/models.md describes every line.

zenith_format(1).
theory('theory.pl', '4161eac8e2a8b932').

:- style_check(-singleton).
:- discontiguous((weights/3, table_weights/2, measured/2, derivation/4)).
:- multifile((measured/2, derivation/4)).
:- ensure_loaded(theory).

% The progress at which each phase begins, and each phase's offset.
phases([4, 8, 12, 16, 21, 25, 29, 34, 38, 42, 46, 51, 55, 59]).
offsets([-2.208, -5.061, -6.483, -6.227, -5.643, -5.276, -5.773, -6.175, -6.227, -6.793, -6.744, -6.166, -5.652, -7.583]).

% How far shallow searches miss deep ones. Timed searches prune by these.
search_errors([5139, 3786, 3334, 2745, 5032, 4953, 5722, 4751, 4410, 3364, 5508, 4176, 3622, 3806, 2984, 3974, 4213, 4589, 2808, 2400, 3409, 2722, 3837, 3222, 2313, 2683, 1618, 2035, 2310, 2249, 1329, 1581, 1381, 1430, 1540, 1438, 7423, 6799, 6727, 6568, 5723]).

% ---- The active features, by benefit

f6645(Player, Opponent, Value) :-
    count([D2, Move], (symmetric([D2], [d2]), legal(Player, Move), neighbor(Move, _, D2)), Value).
weights(f6645,
    [0.474, 0.486, 0.52, 0.521, 0.526, 0.554, 0.603, 0.688, 0.801, 0.935, 1.048, 1.027, 1.038, 1.07],
    [-0.372, -0.258, -0.273, -0.334, -0.393, -0.43, -0.467, -0.515, -0.59, -0.671, -0.751, -0.817, -0.891, -0.914]).
derivation(f6645, recount, [f3833], (count([D2, Move], (symmetric([D2], [d2]), legal(Player, Move), blank(Move), neighbor(Move, _, D2)), Value))).
derivation(f6645, drop, [f6645], as_above).
measured(f6645, [range(0, 26), cost(10), benefit(14.01), more_derivations(6)]).

f8109(Player, Opponent, Value) :-
    tabulated([a1, b1, c1, d1, e1, f1, g1, h1, b2, f2], Player, Value).
table_weights(f8109, 'tables-ec6a6e59.bin').
derivation(f8109, grow, [f8097], as_above).
measured(f8109, [range(-11.4, 11.1), cost(12), benefit(1.379)]).

f1195(Player, Opponent, Value) :-
    count([A1, B2],
          (symmetric([A1, B2], [a1, b2]),
           legal_move(Player, A1),
           legal_move(Player, B2)),
          Value).
weights(f1195,
    [5.707, 5.776, 5.925, 6.044, 6.245, 5.932, 4.62, 3.61, 2.911, 2.23, 1.121, -0.009, -0.59, -0.611],
    [1.166, 1.18, 0.983, 0.518, 0.047, -0.544, -0.938, -1.092, -0.849, -0.666, -0.279, 0.369, 0.671, 0.85]).
derivation(f1195, and, [f450, f7], as_above).
measured(f1195, [range(0, 2), cost(14), benefit(0.9362), more_derivations(2)]).

f8106(Player, Opponent, Value) :-
    tabulated([b1, g1, a2, b2, c2, d2, e2, f2, g2, h2], Player, Value).
table_weights(f8106, 'tables-ec6a6e59.bin').
derivation(f8106, grow, [f8083], as_above).
measured(f8106, [range(-6.75, 6.8), cost(8), benefit(0.4152)]).

f8112(Player, Opponent, Value) :-
    tabulated([b1, c1, d1, e1, c2, d2, e2, b3, d3, a4], Player, Value).
table_weights(f8112, 'tables-ec6a6e59.bin').
derivation(f8112, grow, [f8100], as_above).
measured(f8112, [range(-7.2, 7.3), cost(12), benefit(0.3973)]).

f8111(Player, Opponent, Value) :-
    tabulated([a1, b1, c1, d1, a2, b2, c2, d2, e4, a8], Player, Value).
table_weights(f8111, 'tables-ec6a6e59.bin').
derivation(f8111, grow, [f8099], as_above).
measured(f8111, [range(-7.95, 11), cost(12), benefit(0.3259)]).

f8108(Player, Opponent, Value) :-
    tabulated([a1, b1, a2, b2, c2, b3, c3, f6, g7, h8], Player, Value).
table_weights(f8108, 'tables-ec6a6e59.bin').
derivation(f8108, grow, [f8096], as_above).
measured(f8108, [range(-12.1, 11.15), cost(8), benefit(0.2599)]).

f8128(Player, Opponent, Value) :-
    tabulated([c1, d1, e1, b2, c2, e2, c3, d3, e3, c4], Player, Value).
table_weights(f8128, 'tables-ec6a6e59.bin').
derivation(f8128, grow, [f8098], as_above).
measured(f8128, [range(-9.3, 6.9), cost(12), benefit(0.2173)]).

f2677(Player, Opponent, Value) :-
    count([A1, B1],
          (symmetric([A1, B1], [a1, b1]),
           legal_move(Opponent, A1),
           owns(Player, B1)),
          Value).
weights(f2677,
    [-4.863, -4.921, -5.358, -5.796, -5.285, -4.484, -3.47, -2.748, -2.155, -1.746, -1.671, -1.832, -1.373, -0.798],
    [9.165, 9.275, 9.052, 8.731, 8.101, 6.931, 5.634, 4.522, 3.713, 3.169, 3.105, 3.184, 2.768, 2.473]).
derivation(f2677, and, [f455, f7], as_above).
measured(f2677, [range(0, 5), cost(20), benefit(0.165), more_derivations(4)]).

f2784(Player, Opponent, Value) :-
    count([Next], (legal(Player, Move), neighbor(Move, _, Next)), Value).
weights(f2784,
    [0.014, 0.099, 0.135, 0.15, 0.178, 0.202, 0.233, 0.252, 0.265, 0.293, 0.344, 0.418, 0.453, 0.484],
    [0.029, 0.005, -0.004, -0.054, -0.087, -0.112, -0.131, -0.144, -0.149, -0.162, -0.198, -0.246, -0.24, -0.254]).
derivation(f2784, drop, [f2109], (count([Next], (legal(Player, Move), blank(Move), neighbor(Move, _, Next)), Value))).
derivation(f2784, drop, [f2784], as_above).
measured(f2784, [range(0, 64), cost(17), benefit(0.1602), more_derivations(4)]).

f8107(Player, Opponent, Value) :-
    tabulated([d1, d2, d3, c4, d4, c5, d5, d6, d7, d8], Player, Value).
table_weights(f8107, 'tables-ec6a6e59.bin').
derivation(f8107, grow, [f8089], as_above).
measured(f8107, [range(-3.1, 3.05), cost(8), benefit(0.1585)]).

f8115(Player, Opponent, Value) :-
    tabulated([c3, d3, e3, f3, c4, d4, c5, e5, c6, f6], Player, Value).
table_weights(f8115, 'tables-ec6a6e59.bin').
derivation(f8115, tabulate, [form(f416, 2)], as_above).
measured(f8115, [range(-3.6, 3.05), cost(8), benefit(0.1553)]).

f8122(Player, Opponent, Value) :-
    tabulated([b1, d1, b2, c2, d3, e4, g4, f5, g6, h7], Player, Value).
table_weights(f8122, 'tables-ec6a6e59.bin').
derivation(f8122, grow, [f8121], as_above).
measured(f8122, [range(-3.65, 3.6), cost(12), benefit(0.1506)]).

f8120(Player, Opponent, Value) :-
    tabulated([a1, b2, c2, d2, b3, c3, d3, b4, c4, d4], Player, Value).
table_weights(f8120, 'tables-ec6a6e59.bin').
derivation(f8120, grow, [f8103], as_above).
measured(f8120, [range(-4.7, 4.55), cost(8), benefit(0.1324)]).

f195(Player, Opponent, Value) :-
    count([], \+ can_move(Opponent), Value).
weights(f195,
    [-1.423, -1.44, -1.474, -0.911, -1.983, -3.11, -3.22, -2.943, -2.617, -2.298, -2.464, -2.334, -1.466, -0.711],
    [7.414, 7.503, 7.682, 6.828, 7.573, 8.749, 9.216, 8.997, 8.529, 7.813, 6.886, 5.536, 4.478, 4.975]).
derivation(f195, drop, [f173], (count([], \+ (legal(Opponent, Move), flips(Opponent, Move, _)), Value))).
derivation(f195, drop, [form(f186, 2)], (count([], (\+ can_move(Opponent), \+ owns(Opponent, pass)), Value))).
derivation(f195, drop, [form(f195, 2)], as_above).
measured(f195, [range(0, 1), cost(9), benefit(0.1135), more_derivations(18)]).

f3825(Player, Opponent, Value) :-
    count([Move, Next], (legal(Player, Move), neighbor(Move, _, Next)), Value).
weights(f3825,
    [0.015, -0.002, -0.009, -0.004, -0.008, -0.012, -0.017, -0.015, -0.012, -0.003, 0.013, 0.032, 0.05, 0.129],
    [0.004, -0.001, -0.002, 0.0, 0.005, 0.008, 0.011, 0.011, 0.01, 0.003, -0.007, -0.021, -0.024, 0.014]).
derivation(f3825, recount, [f2784], (count([Move, Next], (legal(Player, Move), blank(Move), neighbor(Move, _, Next)), Value))).
derivation(f3825, drop, [f3825], as_above).
measured(f3825, [range(0, 133), cost(16), benefit(0.09823), more_derivations(5)]).

f8124(Player, Opponent, Value) :-
    tabulated([a1, b1, c1, d1, e1, f1, g2, g3, g4, g5], Player, Value).
table_weights(f8124, 'tables-ec6a6e59.bin').
derivation(f8124, tabulate, [form(f356, 2)], as_above).
measured(f8124, [range(-5.35, 4.75), cost(12), benefit(0.08947)]).

f8113(Player, Opponent, Value) :-
    tabulated([a1, b1, c1, a2, b2, c2, a3, b3, c3, d4], Player, Value).
table_weights(f8113, 'tables-ec6a6e59.bin').
derivation(f8113, grow, [f8101], as_above).
measured(f8113, [range(-5.8, 5.85), cost(8), benefit(0.08645)]).

f8105(Player, Opponent, Value) :-
    tabulated([a1, b2, c3, d4, e4, d5, e5, f6, g7, h8], Player, Value).
table_weights(f8105, 'tables-ec6a6e59.bin').
derivation(f8105, grow, [f8080], as_above).
measured(f8105, [range(-7.1, 7.25), cost(6), benefit(0.07485)]).

f8095(Player, Opponent, Value) :-
    tabulated([d1, e1, d2, e2, d7, e7, d8, e8], Player, Value).
table_weights(f8095, 'tables-ec6a6e59.bin').
derivation(f8095, grow, [f8094], as_above).
measured(f8095, [range(-1.15, 1.05), cost(6), benefit(0.01404), more_derivations(1)]).

f8123(Player, Opponent, Value) :-
    tabulated([a1, b1, c1, a2, b2, c2, a3, b3, c3, e5], Player, Value).
table_weights(f8123, 'tables-ec6a6e59.bin').
derivation(f8123, tabulate, [f994], as_above).
measured(f8123, [range(-3.5, 4.1), cost(8), benefit(0.01384)]).

% ---- Inactive features that have a known name, or that led to the others

f1(Player, Opponent, Value) :-
    count([], win(Player), Value).
derivation(f1, goal, [], as_above).
measured(f1, [range(0, 1), cost(7863), benefit(0), more_derivations(64)]).

f3(Player, Opponent, Value) :-
    count([], can_move(Player), Value).
derivation(f3, goal, [], as_above).
derivation(f3, expand, [f3], (count([], legal_move(Player, _), Value))).
derivation(f3, expand, [form(f3, 2)], (count([], bs(_, _, Player), Value))).
derivation(f3, expand, [form(f3, 3)], (count([], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f3, expand, [form(f3, 4)], (count([], (blank(Square), neighbor(Square, Dir, Next), (Next = End ; neighbor(Next, Dir, Next2), span(Next2, End, Dir, Opponent)), owns(Opponent, Next), neighbor(End, Dir, Next3), owns(Player, Next3)), Value))).
measured(f3, [range(0, 1), cost(9), benefit(-0.003664), more_derivations(163)]).

f4(Player, Opponent, Value) :-
    count([Square], legal_move(Player, Square), Value).
derivation(f4, goal, [], as_above).
derivation(f4, expand, [f4], (count([Square], bs(Square, _, Player), Value))).
derivation(f4, expand, [form(f4, 2)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f4, expand, [form(f4, 3)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), (Next = End ; neighbor(Next, Dir, Next2), span(Next2, End, Dir, Opponent)), owns(Opponent, Next), neighbor(End, Dir, Next3), owns(Player, Next3)), Value))).
derivation(f4, drop, [f20], (count([Move], (legal(Player, Move), square(Move), \+ owns(Player, Move)), Value))).
measured(f4, [range(0, 21), cost(9), benefit(-0.2175), known_as('MOVES'), more_derivations(244)]).

f5(Player, Opponent, Value) :-
    count([Square], owns(Player, Square), Value).
derivation(f5, goal, [], as_above).
measured(f5, [range(1, 55), cost(9), benefit(-0.03571), known_as(discs), more_derivations(111)]).

f7(Player, Opponent, Value) :-
    count([A1], (symmetric([A1], [a1]), legal_move(Player, A1)), Value).
derivation(f7, specialise, [f4], as_above).
measured(f7, [range(0, 4), cost(9), benefit(-0.1294), more_derivations(36)]).

f11(Player, Opponent, Value) :-
    count([B2], (symmetric([B2], [b2]), legal_move(Player, B2)), Value).
derivation(f11, specialise, [f4], as_above).
measured(f11, [range(0, 4), cost(9), benefit(-0.1769), more_derivations(33)]).

f13(Player, Opponent, Value) :-
    count([D2], (symmetric([D2], [d2]), legal_move(Player, D2)), Value).
derivation(f13, specialise, [f4], as_above).
measured(f13, [range(0, 6), cost(9), benefit(-0.02738), more_derivations(28)]).

f14(Player, Opponent, Value) :-
    count([C3], (symmetric([C3], [c3]), legal_move(Player, C3)), Value).
derivation(f14, specialise, [f4], as_above).
measured(f14, [range(0, 3), cost(9), benefit(-0.03014), more_derivations(25)]).

f15(Player, Opponent, Value) :-
    count([D3], (symmetric([D3], [d3]), legal_move(Player, D3)), Value).
derivation(f15, specialise, [f4], as_above).
measured(f15, [range(0, 5), cost(9), benefit(-0.005406), more_derivations(28)]).

f20(Player, Opponent, Value) :-
    count([Square2],
          (legal_move(Player, Square),
           (Square = Square2 ; flips(Player, Square, Square2))),
          Value).
derivation(f20, regress, [f5], (count([Square], (legal(Player, Move), (Move = Square, square(Move) ; flips(Player, Move, Square)), \+ owns(Player, Square)), Value))).
measured(f20, [range(0, 42), cost(1277), benefit(0.4857), more_derivations(16)]).

f21(Player, Opponent, Value) :-
    count([Square], (owns(Player, Square), \+ flips(Opponent, _, Square)), Value).
derivation(f21, regress, [f5], (count([Square], (owns(Player, Square), \+ (legal(Opponent, Move), flips(Opponent, Move, Square))), Value))).
derivation(f21, expand, [f21], (count([Square], (owns(Player, Square), \+ (legal(Opponent, Move), blank(Move), neighbor(Move, Dir, Next), span(Next, Square, Dir, Player), span(Square, End, Dir, Player), neighbor(End, Dir, Next2), owns(Opponent, Next2))), Value))).
derivation(f21, drop, [f21], as_above).
measured(f21, [range(0, 55), cost(1102), benefit(0.3225), known_as(stability), more_derivations(27)]).

f22(Player, Opponent, Value) :-
    count([A1], (symmetric([A1], [a1]), owns(Player, A1)), Value).
derivation(f22, specialise, [f5], as_above).
derivation(f22, drop, [f344], (count([Square], (owns(Player, Square), \+ (neighbor(_, Dir, Square), neighbor(Square, Dir, _))), Value))).
measured(f22, [range(0, 4), cost(9), benefit(-0.1053), known_as('CORNER'), more_derivations(46)]).

f23(Player, Opponent, Value) :-
    count([B1], (symmetric([B1], [b1]), owns(Player, B1)), Value).
derivation(f23, specialise, [f5], as_above).
measured(f23, [range(0, 8), cost(9), benefit(-0.5613), known_as('C'), more_derivations(44)]).

f26(Player, Opponent, Value) :-
    count([B2], (symmetric([B2], [b2]), owns(Player, B2)), Value).
derivation(f26, specialise, [f5], as_above).
measured(f26, [range(0, 4), cost(9), benefit(-0.06104), known_as('X'), more_derivations(21)]).

f58(Player, Opponent, Value) :-
    count([Square],
          ((symmetric([Square], [a1]) ; symmetric([Square], [b2])),
           legal_move(Player, Square)),
          Value).
derivation(f58, or, [f7, f11], as_above).
measured(f58, [range(0, 5), cost(9), benefit(0.007457), more_derivations(7)]).

f60(Player, Opponent, Value) :-
    count([Square],
          ((symmetric([Square], [a1]) ; symmetric([Square], [d2])),
           legal_move(Player, Square)),
          Value).
derivation(f60, or, [f7, f13], as_above).
derivation(f60, expand, [f60], (count([Square], ((symmetric([Square], [a1]) ; symmetric([Square], [d2])), bs(Square, _, Player)), Value))).
measured(f60, [range(0, 7), cost(9), benefit(-0.1254), more_derivations(6)]).

f90(Player, Opponent, Value) :-
    count([Square],
          ((symmetric([Square], [c3]) ; symmetric([Square], [d3])),
           legal_move(Player, Square)),
          Value).
derivation(f90, or, [f14, f15], as_above).
derivation(f90, expand, [f90], (count([Square], ((symmetric([Square], [c3]) ; symmetric([Square], [d3])), bs(Square, _, Player)), Value))).
measured(f90, [range(0, 8), cost(9), benefit(-0.01317), more_derivations(6)]).

f91(Player, Opponent, Value) :-
    count([Square],
          ((symmetric([Square], [a1]) ; symmetric([Square], [b1])),
           owns(Player, Square)),
          Value).
derivation(f91, or, [f22, f23], as_above).
measured(f91, [range(0, 12), cost(9), benefit(-0.02485), more_derivations(3)]).

f102(Player, Opponent, Value) :-
    count([Square],
          ((symmetric([Square], [b1]) ; symmetric([Square], [b2])),
           owns(Player, Square)),
          Value).
derivation(f102, or, [f23, f26], as_above).
measured(f102, [range(0, 12), cost(9), benefit(-0.5554), known_as('C OR X'), more_derivations(2)]).

f173(Player, Opponent, Value) :-
    count([], (owns(Player, Square), \+ flips(Opponent, _, Square)), Value).
derivation(f173, recount, [f21], (count([], (owns(Player, Square), \+ (legal(Opponent, Move), flips(Opponent, Move, Square))), Value))).
measured(f173, [range(0, 1), cost(1165), benefit(0.1993), more_derivations(19)]).

f174(Player, Opponent, Value) :-
    count([Square],
          (blank(Square),
           neighbor(Square, Dir, Next),
           owns(Opponent, Next),
           neighbor(Next, Dir, Next2),
           owns(Player, Next2)),
          Value).
derivation(f174, base_case, [form(f4, 3)], as_above).
measured(f174, [range(0, 18), cost(51), benefit(-0.001555), more_derivations(17)]).

f175(Player, Opponent, Value) :-
    count([Square],
          (neighbor(Square, Dir, Next),
           span(Next, End, Dir, Opponent),
           neighbor(End, Dir, Next2),
           owns(Player, Next2)),
          Value).
derivation(f175, drop, [form(f4, 3)], as_above).
measured(f175, [range(3, 63), cost(241), benefit(-0.1904), more_derivations(22)]).

f176(Player, Opponent, Value) :-
    count([Square],
          (blank(Square),
           neighbor(Square, Dir, Next),
           owns(Opponent, Next),
           neighbor(Next, Dir, _)),
          Value).
derivation(f176, drop, [form(f4, 3)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f176, drop, [f174], as_above).
measured(f176, [range(0, 34), cost(35), benefit(-0.1536), more_derivations(33)]).

f181(Player, Opponent, Value) :-
    count([Next, End],
          (blank(Square),
           neighbor(Square, Dir, Next),
           span(Next, End, Dir, Opponent),
           neighbor(End, Dir, _)),
          Count),
    (Count >= 1 -> Value = 1 ; Value = 0).
derivation(f181, drop, [form(f3, 4)], (count([], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
measured(f181, [range(0, 1), cost(227), benefit(-0.002748), more_derivations(15)]).

f183(Player, Opponent, Value) :-
    count([Square], flips(Player, _, Square), Value).
derivation(f183, drop, [f20], (count([Square], (legal(Player, Move), flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f183, expand, [f183], (count([End], (legal(Player, Move), blank(Move), neighbor(Move, Dir, Next), span(Next, End, Dir, Opponent), span(End, End2, Dir, Opponent), neighbor(End2, Dir, Next2), owns(Player, Next2), \+ owns(Player, End)), Value))).
measured(f183, [range(0, 31), cost(1099), benefit(0.6664), more_derivations(63)]).

f186(Player, Opponent, Value) :-
    count([Move], legal(Player, Move), Value).
derivation(f186, drop, [form(f4, 5)], (count([Move], (legal(Player, Move), \+ owns(Player, Move)), Value))).
derivation(f186, expand, [f186], (count([Square], ((legal_move(Player, Square) ; pass = Square, \+ can_move(Player)), \+ owns(Player, Square)), Value))).
measured(f186, [range(1, 21), cost(10), benefit(-0.1913), more_derivations(28)]).

f187(Player, Opponent, Value) :-
    count([Square],
          (neighbor(Square, Dir, Next),
           owns(Opponent, Next),
           neighbor(Next, Dir, Next2),
           owns(Player, Next2)),
          Value).
derivation(f187, drop, [f174], as_above).
measured(f187, [range(3, 51), cost(33), benefit(-0.2078), more_derivations(8)]).

f191(Player, Opponent, Value) :-
    count([Next],
          (blank(Square),
           neighbor(Square, Dir, Next),
           owns(Opponent, Next),
           neighbor(Next, Dir, Next2),
           owns(Player, Next2)),
          Value).
derivation(f191, recount, [f174], as_above).
derivation(f191, base_case, [form(f183, 2)], (count([Next], (legal(Player, Move), blank(Move), neighbor(Move, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, Next2), owns(Player, Next2), \+ owns(Player, Next)), Value))).
measured(f191, [range(0, 18), cost(51), benefit(0.02409), more_derivations(25)]).

f197(Player, Opponent, Value) :-
    count([Square, End],
          (neighbor(Square, Dir, Next),
           span(Next, End, Dir, Opponent),
           neighbor(End, Dir, Next2),
           owns(Player, Next2)),
          Value).
derivation(f197, recount, [f175], (count([Square, Dir], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f197, recount, [f175], as_above).
measured(f197, [range(3, 179), cost(224), benefit(0.1955), more_derivations(61)]).

f201(Player, Opponent, Value) :-
    count([Next2],
          (neighbor(_, Dir, Next),
           owns(Opponent, Next),
           neighbor(Next, Dir, Next2),
           owns(Player, Next2)),
          Value).
derivation(f201, recount, [f175], (count([Next2], (neighbor(_, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f201, recount, [f187], as_above).
measured(f201, [range(1, 43), cost(19), benefit(-0.0822), more_derivations(29)]).

f202(Player, Opponent, Value) :-
    count([Square], (blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value).
derivation(f202, drop, [f176], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f202, drop, [form(f176, 2)], as_above).
measured(f202, [range(0, 34), cost(35), benefit(-0.3122), known_as('EMPTY'), more_derivations(11)]).

f205(Player, Opponent, Value) :-
    count([Next],
          (blank(Square),
           neighbor(Square, Dir, Next),
           owns(Opponent, Next),
           neighbor(Next, Dir, _)),
          Value).
derivation(f205, recount, [f176], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
measured(f205, [range(0, 30), cost(35), benefit(-0.365), more_derivations(38)]).

f213(Player, Opponent, Value) :-
    count([],
          ((symmetric([Square], [a1]) ; symmetric([Square], [b2])),
           legal_move(Player, Square)),
          Value).
derivation(f213, recount, [f58], as_above).
measured(f213, [range(0, 1), cost(17), benefit(-0.1345), more_derivations(4)]).

f246(Player, Opponent, Value) :-
    count([],
          ((symmetric([Square], [a1]) ; symmetric([Square], [b1])),
           owns(Player, Square)),
          Value).
derivation(f246, recount, [f91], as_above).
measured(f246, [range(0, 1), cost(9), benefit(-0.0009996)]).

f334(Player, Opponent, Value) :-
    count([], (blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value).
derivation(f334, drop, [f181], (count([], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f334, drop, [form(f3, 5)], (count([], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next), neighbor(_, Dir, Next2), owns(Player, Next2)), Value))).
measured(f334, [range(0, 1), cost(85), benefit(0.001627), more_derivations(10)]).

f344(Player, Opponent, Value) :-
    count([Square],
          (owns(Player, Square),
           \+ (legal(Opponent, Move), neighbor(Move, Dir, Square), neighbor(Square, Dir, Next), owns(Opponent, Next))),
          Value).
derivation(f344, base_case, [form(f21, 2)], (count([Square], (owns(Player, Square), \+ (legal(Opponent, Move), blank(Move), neighbor(Move, Dir, Square), neighbor(Square, Dir, Next), owns(Opponent, Next))), Value))).
measured(f344, [range(0, 55), cost(36), benefit(-0.4197), more_derivations(5)]).

f356(Player, Opponent, Value) :-
    count([Next2],
          ((symmetric([Square], [a1]) ; symmetric([Square], [d2])),
           blank(Square),
           neighbor(Square, Dir, Next),
           span(Next, End, Dir, Opponent),
           neighbor(End, Dir, Next2),
           owns(Player, Next2)),
          Value).
derivation(f356, recount, [form(f60, 2)], (count([Bracket], ((symmetric([Square], [a1]) ; symmetric([Square], [d2])), bs(Square, Bracket, Player)), Value))).
derivation(f356, expand, [f356], as_above).
measured(f356, [range(0, 10), cost(257), benefit(0.2641), more_derivations(3)]).

f416(Player, Opponent, Value) :-
    count([Next2],
          ((symmetric([Square], [c3]) ; symmetric([Square], [d3])),
           blank(Square),
           neighbor(Square, Dir, Next),
           span(Next, End, Dir, Opponent),
           neighbor(End, Dir, Next2),
           owns(Player, Next2)),
          Value).
derivation(f416, recount, [form(f90, 2)], (count([Bracket], ((symmetric([Square], [c3]) ; symmetric([Square], [d3])), bs(Square, Bracket, Player)), Value))).
derivation(f416, expand, [f416], as_above).
measured(f416, [range(0, 8), cost(201), benefit(0.3195), more_derivations(3)]).

f422(Player, Opponent, Value) :-
    count([Square, Dir], (blank(Square), neighbor(Square, Dir, Next), owns(Opponent, Next)), Value).
derivation(f422, recount, [f202], (count([Square, Dir], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f422, recount, [form(f202, 2)], as_above).
measured(f422, [range(0, 74), cost(34), benefit(-0.4399), known_as('SUM EMPTY'), more_derivations(15)]).

f424(Player, Opponent, Value) :-
    count([Next], (blank(Square), neighbor(Square, _, Next), owns(Player, Next)), Value).
derivation(f424, recount, [f202], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Player)), Value))).
derivation(f424, recount, [form(f202, 2)], as_above).
measured(f424, [range(0, 31), cost(21), benefit(-0.1787), known_as('FRONTIER'), more_derivations(12)]).

f430(Player, Opponent, Value) :-
    count([Square],
          (blank(Square),
           neighbor(Square, Dir, Next),
           neighbor(Next, Dir, Next2),
           span(Next2, End, Dir, Opponent),
           owns(Opponent, Next),
           neighbor(End, Dir, Next3),
           owns(Player, Next3)),
          Value).
derivation(f430, drop, [form(f4, 4)], as_above).
measured(f430, [range(0, 15), cost(283), benefit(0)]).

f436(Player, Opponent, Value) :-
    count([Next], (owns(Player, Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value).
derivation(f436, drop, [form(f197, 2)], (count([End], (span(_, End, Dir, Opponent), neighbor(End, Dir, Next), owns(Player, Next)), Value))).
derivation(f436, drop, [form(f201, 2)], as_above).
measured(f436, [range(1, 43), cost(19), benefit(-0.1933), more_derivations(14)]).

f438(Player, Opponent, Value) :-
    count([Next, End],
          (blank(Square),
           neighbor(Square, Dir, Next),
           span(Next, End, Dir, Opponent),
           neighbor(End, Dir, _)),
          Value).
derivation(f438, recount, [f205], as_above).
measured(f438, [range(0, 112), cost(227), benefit(-0.009998), more_derivations(5)]).

f450(Player, Opponent, Value) :-
    count([], (symmetric([Square], [b2]), legal_move(Player, Square)), Value).
derivation(f450, drop, [f213], as_above).
measured(f450, [range(0, 1), cost(13), benefit(-0.0639), more_derivations(16)]).

f455(Player, Opponent, Value) :-
    count([], (symmetric([Square], [b1]), owns(Player, Square)), Value).
derivation(f455, drop, [f246], as_above).
measured(f455, [range(0, 1), cost(9), benefit(-0.09516), more_derivations(11)]).

f481(Player, Opponent, Value) :-
    count([Square],
          (neighbor(Square, Dir, Next),
           neighbor(Next, Dir, Next2),
           span(Next2, End, Dir, Opponent),
           owns(Opponent, Next),
           neighbor(End, Dir, Next3),
           owns(Player, Next3)),
          Value).
derivation(f481, drop, [f430], as_above).
measured(f481, [range(0, 57), cost(201), benefit(0.1121), more_derivations(1)]).

f495(Player, Opponent, Value) :-
    count([Next2],
          (blank(Square),
           neighbor(Square, Dir, Next),
           owns(Opponent, Next),
           neighbor(_, Dir, Next2),
           owns(Player, Next2)),
          Value).
derivation(f495, recount, [form(f334, 2)], as_above).
measured(f495, [range(0, 49), cost(869), benefit(-0.1116), more_derivations(1)]).

f801(Player, Opponent, Value) :-
    count([Next2],
          (neighbor(_, Dir, Next),
           neighbor(Next, Dir, Next2),
           span(Next2, End, Dir, Opponent),
           owns(Opponent, Next),
           neighbor(End, Dir, Next3),
           owns(Player, Next3)),
          Value).
derivation(f801, recount, [f481], as_above).
measured(f801, [range(0, 43), cost(205), benefit(0.2861)]).

f956(Player, Opponent, Value) :-
    count([D1, Next],
          (symmetric([D1], [d1]),
           blank(Square),
           neighbor(Square, Dir, Next),
           span(Next, D1, Dir, Opponent),
           neighbor(D1, Dir, _)),
          Value).
derivation(f956, specialise, [f438], as_above).
measured(f956, [range(0, 12), cost(79), benefit(0.1919), more_derivations(1)]).

f991(Player, Opponent, Value) :-
    count([A1],
          (symmetric([A1], [a1]),
           owns(Player, A1),
           blank(Square),
           neighbor(Square, Dir, Next),
           owns(Opponent, Next),
           neighbor(_, Dir, A1)),
          Value).
derivation(f991, specialise, [f495], as_above).
measured(f991, [range(0, 4), cost(1132), benefit(0.4188)]).

f994(Player, Opponent, Value) :-
    count([D4],
          (symmetric([D4], [d4]),
           owns(Player, D4),
           blank(Square),
           neighbor(Square, Dir, Next),
           owns(Opponent, Next),
           neighbor(_, Dir, D4)),
          Value).
derivation(f994, specialise, [f495], as_above).
measured(f994, [range(0, 4), cost(888), benefit(0.2998)]).

f1459(Player, Opponent, Value) :-
    count([Next],
          (legal(Player, Move),
           neighbor(Move, Dir, Next),
           owns(Opponent, Next),
           neighbor(Next, Dir, _),
           \+ owns(Player, Next)),
          Value).
derivation(f1459, drop, [form(f191, 2)], (count([Next], (legal(Player, Move), blank(Move), neighbor(Move, Dir, Next), owns(Opponent, Next), neighbor(Next, Dir, _), \+ owns(Player, Next)), Value))).
measured(f1459, [range(0, 28), cost(35), benefit(0.1472), more_derivations(3)]).

f1467(Player, Opponent, Value) :-
    count([Next],
          (legal(Player, Move),
           blank(Move),
           neighbor(Move, _, Next),
           owns(Opponent, Next)),
          Value).
derivation(f1467, drop, [f1459], (count([Next], (legal(Player, Move), blank(Move), neighbor(Move, _, Next), owns(Opponent, Next), \+ owns(Player, Next)), Value))).
measured(f1467, [range(0, 29), cost(23), benefit(-0.08751), more_derivations(3)]).

f1543(Player, Opponent, Value) :-
    count([Next], (owns(Player, Square), neighbor(Square, _, Next), owns(Opponent, Next)), Count),
    Value is sqrt(Count).
derivation(f1543, reshape, [form(f436, 2)], as_above).
measured(f1543, [range(1, 6.557), cost(19), benefit(0.01755), more_derivations(1)]).

f1547(Player, Opponent, Value) :-
    count([D1, Next],
          (symmetric([D1], [d1]),
           neighbor(_, Dir, Next),
           span(Next, D1, Dir, Opponent),
           neighbor(D1, Dir, _)),
          Value).
derivation(f1547, drop, [f956], as_above).
measured(f1547, [range(0, 48), cost(41), benefit(-0.01888), more_derivations(2)]).

f2109(Player, Opponent, Value) :-
    count([Next], (legal(Player, Move), neighbor(Move, _, Next), \+ owns(Player, Next)), Value).
derivation(f2109, drop, [f1467], (count([Next], (legal(Player, Move), blank(Move), neighbor(Move, _, Next), \+ owns(Player, Next)), Value))).
measured(f2109, [range(0, 57), cost(19), benefit(-0.1033), more_derivations(2)]).

f2843(Player, Opponent, Value) :-
    count([Next],
          (symmetric([D1], [d1]),
           neighbor(_, Dir, Next),
           span(Next, D1, Dir, Opponent),
           neighbor(D1, Dir, _)),
          Value).
derivation(f2843, recount, [f1547], as_above).
measured(f2843, [range(0, 24), cost(54), benefit(-0.08178), more_derivations(2)]).

f2849(Player, Opponent, Value) :-
    count([E1], (symmetric([D1, E1], [d1, e1]), span(E1, D1, _, Opponent)), Value).
derivation(f2849, specialise, [f1547], (count([D1, E1], (symmetric([D1, E1], [d1, e1]), neighbor(_, Dir, E1), span(E1, D1, Dir, Opponent), neighbor(D1, Dir, _)), Value))).
derivation(f2849, specialise, [f4055], (count([E1], (symmetric([D1, E1], [d1, e1]), span(E1, D1, Dir, Opponent), neighbor(D1, Dir, _)), Value))).
measured(f2849, [range(0, 8), cost(16), benefit(-0.02124), more_derivations(11)]).

f3833(Player, Opponent, Value) :-
    count([D2], (symmetric([D2], [d2]), legal(Player, Move), neighbor(Move, _, D2)), Value).
derivation(f3833, specialise, [f2784], (count([D2], (symmetric([D2], [d2]), legal(Player, Move), blank(Move), neighbor(Move, _, D2)), Value))).
measured(f3833, [range(0, 8), cost(17), benefit(0.01632), more_derivations(5)]).

f4055(Player, Opponent, Value) :-
    count([Begin],
          (symmetric([D1], [d1]),
           span(Begin, D1, Dir, Opponent),
           neighbor(D1, Dir, _)),
          Value).
derivation(f4055, drop, [f2843], as_above).
measured(f4055, [range(0, 28), cost(54), benefit(-0.001187), more_derivations(1)]).

f5110(Player, Opponent, Value) :-
    count([Dir], (symmetric([D1, E1], [d1, e1]), span(E1, D1, Dir, Opponent)), Value).
derivation(f5110, recount, [form(f2849, 2)], (count([Dir], (symmetric([D1, E1], [d1, e1]), span(E1, D1, Dir, Opponent), neighbor(D1, Dir, _)), Value))).
derivation(f5110, drop, [f5110], as_above).
measured(f5110, [range(0, 4), cost(12), benefit(-0.0005037), more_derivations(2)]).

f8080(Player, Opponent, Value) :-
    tabulated([a1, b2, c3, d4, e5, f6, g7, h8], Player, Value).
derivation(f8080, tabulate, [f1], as_above).
measured(f8080, [range(-1.15, 0.9), cost(6), benefit(0.001597), more_derivations(3)]).

f8081(Player, Opponent, Value) :-
    tabulated([a1, b1, a2, b2, c2, b3, c3], Player, Value).
derivation(f8081, tabulate, [f801], as_above).
measured(f8081, [range(0, 0), cost(8), benefit(49.53)]).

f8082(Player, Opponent, Value) :-
    tabulated([a1, b1, a2, b2, c2, b3, c3, h8], Player, Value).
derivation(f8082, merge, [f8081, f991], as_above).
measured(f8082, [range(-10.85, 10.9), cost(8), benefit(1.851)]).

f8083(Player, Opponent, Value) :-
    tabulated([b1, b2, b3, b4, b5, b6, b7, b8], Player, Value).
derivation(f8083, tabulate, [f1], as_above).
measured(f8083, [range(-4.9, 4.7), cost(8), benefit(0.349)]).

f8084(Player, Opponent, Value) :-
    tabulated([a1, b1, c1, d1, e1, f1, g1, h1], Player, Value).
derivation(f8084, tabulate, [f1], as_above).
measured(f8084, [range(-7.3, 7.45), cost(8), benefit(3.085)]).

f8085(Player, Opponent, Value) :-
    tabulated([a1, b1, c1, a2, c2, a3, b3, c3], Player, Value).
derivation(f8085, tabulate, [f1543], as_above).
measured(f8085, [range(-5.9, 6.15), cost(8), benefit(0.821)]).

f8086(Player, Opponent, Value) :-
    tabulated([c1, d1, e1, c2, e2, c3, d3, e3], Player, Value).
derivation(f8086, tabulate, [f1543], as_above).
measured(f8086, [range(-5.1, 5.15), cost(12), benefit(0.716)]).

f8087(Player, Opponent, Value) :-
    tabulated([b1, c1, d1, b2, c2, d2, e4], Player, Value).
derivation(f8087, tabulate, [f994], as_above).
measured(f8087, [range(0, 0), cost(12), benefit(0.212)]).

f8088(Player, Opponent, Value) :-
    tabulated([a1, g2, h2, g3, h3, g4, h4, e5], Player, Value).
derivation(f8088, merge, [f8087, f991], as_above).
measured(f8088, [range(-5.5, 4.75), cost(12), benefit(1.008)]).

f8089(Player, Opponent, Value) :-
    tabulated([d1, d2, d3, d4, d5, d6, d7, d8], Player, Value).
derivation(f8089, tabulate, [f1], as_above).
measured(f8089, [range(-1.65, 1.95), cost(8), benefit(0.216)]).

f8090(Player, Opponent, Value) :-
    tabulated([d1, c2, b3, a4], Player, Value).
derivation(f8090, tabulate, [f1], as_above).
measured(f8090, [range(0, 0), cost(8), benefit(0.09456)]).

f8091(Player, Opponent, Value) :-
    tabulated([c1, d1, e1, c2, d2, e2, b3, a4], Player, Value).
derivation(f8091, merge, [f8090, f1543], as_above).
measured(f8091, [range(-4.1, 4), cost(12), benefit(0.5032)]).

f8092(Player, Opponent, Value) :-
    tabulated([a1, b1, c1, a2, c2, a3, b3], Player, Value).
derivation(f8092, trim, [f8085], as_above).
measured(f8092, [range(0, 0), cost(8), benefit(0)]).

f8093(Player, Opponent, Value) :-
    tabulated([a1, b1, c1, a2, b2, c2, a3, b3], Player, Value).
derivation(f8093, grow, [f8092], as_above).
measured(f8093, [range(-5.15, 4.6), cost(8), benefit(1.322)]).

f8094(Player, Opponent, Value) :-
    tabulated([d1, e1, d8, e8], Player, Value).
derivation(f8094, tabulate, [form(f5110, 2)], as_above).
measured(f8094, [range(0, 0), cost(6), benefit(0.003321), more_derivations(4)]).

f8096(Player, Opponent, Value) :-
    tabulated([a1, b1, a2, b2, c2, b3, c3, g7, h8], Player, Value).
derivation(f8096, grow, [f8082], as_above).
measured(f8096, [range(-11.3, 10.8), cost(8), benefit(1.176)]).

f8097(Player, Opponent, Value) :-
    tabulated([a1, b1, c1, d1, e1, f1, g1, h1, b2], Player, Value).
derivation(f8097, grow, [f8084], as_above).
measured(f8097, [range(-5.9, 6.8), cost(12), benefit(2.872)]).

f8098(Player, Opponent, Value) :-
    tabulated([c1, d1, e1, c2, e2, c3, d3, e3, c4], Player, Value).
derivation(f8098, grow, [f8086], as_above).
measured(f8098, [range(-4.05, 4), cost(12), benefit(0), more_derivations(1)]).

f8099(Player, Opponent, Value) :-
    tabulated([a1, b1, c1, d1, b2, c2, d2, e4, a8], Player, Value).
derivation(f8099, grow, [f8088], as_above).
measured(f8099, [range(-5.9, 6.25), cost(12), benefit(0.7707)]).

f8100(Player, Opponent, Value) :-
    tabulated([b1, c1, d1, e1, c2, d2, e2, b3, a4], Player, Value).
derivation(f8100, grow, [f8091], as_above).
measured(f8100, [range(-3.8, 3.75), cost(12), benefit(0.515)]).

f8101(Player, Opponent, Value) :-
    tabulated([a1, b1, c1, a2, b2, c2, a3, b3, c3], Player, Value).
derivation(f8101, grow, [f8093], as_above).
measured(f8101, [range(-5.75, 5.65), cost(8), benefit(0.9898)]).

f8103(Player, Opponent, Value) :-
    tabulated([b2, c2, d2, b3, c3, d3, b4, c4, d4], Player, Value).
derivation(f8103, tabulate, [f1543], as_above).
measured(f8103, [range(-2, 1.75), cost(8), benefit(0), more_derivations(1)]).

f8117(Player, Opponent, Value) :-
    tabulated([b1, c2, d3, e4, f5, g6, h7], Player, Value).
derivation(f8117, tabulate, [f1], as_above).
measured(f8117, [range(0, 0), cost(8), benefit(0.02807)]).

f8118(Player, Opponent, Value) :-
    tabulated([b1, b2, c2, d3, e4, f5, g6, g7, h7], Player, Value).
derivation(f8118, grow, [f8117], as_above).
measured(f8118, [range(0, 0), cost(8), benefit(0.04709)]).

f8119(Player, Opponent, Value) :-
    tabulated([b1, b2, c2, e2, d3, e4, f5, g6, g7, h7], Player, Value).
derivation(f8119, grow, [f8118], as_above).
measured(f8119, [range(-2.2, 2.1), cost(12), benefit(0.3636)]).

f8121(Player, Opponent, Value) :-
    tabulated([b1, b2, c2, d3, e4, g4, f5, g6, h7], Player, Value).
derivation(f8121, trim, [f8119], as_above).
measured(f8121, [range(0, 0), cost(12), benefit(0)]).

% ---- What the clauses need besides the theory. The symmetries were found from its rules.

count(Vars, Conditions, N) :-
    findall(Vars, Conditions, All), sort(All, Distinct), length(Distinct, N).

symmetric(Images, Examples) :-
    between(1, 8, N), maplist(symmetry_image(N), Examples, Images).

symmetry_image(N, Example, Image) :-
    (symmetry_images(Example, All) -> arg(N, All, Image) ; Image = Example).

:- dynamic(symmetry_images/2).
symmetry_images(a1, to(a1, a1, h1, h1, a8, a8, h8, h8)).
symmetry_images(b1, to(b1, a2, g1, h2, a7, b8, h7, g8)).
symmetry_images(c1, to(c1, a3, f1, h3, a6, c8, h6, f8)).
symmetry_images(d1, to(d1, a4, e1, h4, a5, d8, h5, e8)).
symmetry_images(e1, to(e1, a5, d1, h5, a4, e8, h4, d8)).
symmetry_images(f1, to(f1, a6, c1, h6, a3, f8, h3, c8)).
symmetry_images(g1, to(g1, a7, b1, h7, a2, g8, h2, b8)).
symmetry_images(h1, to(h1, a8, a1, h8, a1, h8, h1, a8)).
symmetry_images(a2, to(a2, b1, h2, g1, b8, a7, g8, h7)).
symmetry_images(b2, to(b2, b2, g2, g2, b7, b7, g7, g7)).
symmetry_images(c2, to(c2, b3, f2, g3, b6, c7, g6, f7)).
symmetry_images(d2, to(d2, b4, e2, g4, b5, d7, g5, e7)).
symmetry_images(e2, to(e2, b5, d2, g5, b4, e7, g4, d7)).
symmetry_images(f2, to(f2, b6, c2, g6, b3, f7, g3, c7)).
symmetry_images(g2, to(g2, b7, b2, g7, b2, g7, g2, b7)).
symmetry_images(h2, to(h2, b8, a2, g8, b1, h7, g1, a7)).
symmetry_images(a3, to(a3, c1, h3, f1, c8, a6, f8, h6)).
symmetry_images(b3, to(b3, c2, g3, f2, c7, b6, f7, g6)).
symmetry_images(c3, to(c3, c3, f3, f3, c6, c6, f6, f6)).
symmetry_images(d3, to(d3, c4, e3, f4, c5, d6, f5, e6)).
symmetry_images(e3, to(e3, c5, d3, f5, c4, e6, f4, d6)).
symmetry_images(f3, to(f3, c6, c3, f6, c3, f6, f3, c6)).
symmetry_images(g3, to(g3, c7, b3, f7, c2, g6, f2, b6)).
symmetry_images(h3, to(h3, c8, a3, f8, c1, h6, f1, a6)).
symmetry_images(a4, to(a4, d1, h4, e1, d8, a5, e8, h5)).
symmetry_images(b4, to(b4, d2, g4, e2, d7, b5, e7, g5)).
symmetry_images(c4, to(c4, d3, f4, e3, d6, c5, e6, f5)).
symmetry_images(d4, to(d4, d4, e4, e4, d5, d5, e5, e5)).
symmetry_images(e4, to(e4, d5, d4, e5, d4, e5, e4, d5)).
symmetry_images(f4, to(f4, d6, c4, e6, d3, f5, e3, c5)).
symmetry_images(g4, to(g4, d7, b4, e7, d2, g5, e2, b5)).
symmetry_images(h4, to(h4, d8, a4, e8, d1, h5, e1, a5)).
symmetry_images(a5, to(a5, e1, h5, d1, e8, a4, d8, h4)).
symmetry_images(b5, to(b5, e2, g5, d2, e7, b4, d7, g4)).
symmetry_images(c5, to(c5, e3, f5, d3, e6, c4, d6, f4)).
symmetry_images(d5, to(d5, e4, e5, d4, e5, d4, d5, e4)).
symmetry_images(e5, to(e5, e5, d5, d5, e4, e4, d4, d4)).
symmetry_images(f5, to(f5, e6, c5, d6, e3, f4, d3, c4)).
symmetry_images(g5, to(g5, e7, b5, d7, e2, g4, d2, b4)).
symmetry_images(h5, to(h5, e8, a5, d8, e1, h4, d1, a4)).
symmetry_images(a6, to(a6, f1, h6, c1, f8, a3, c8, h3)).
symmetry_images(b6, to(b6, f2, g6, c2, f7, b3, c7, g3)).
symmetry_images(c6, to(c6, f3, f6, c3, f6, c3, c6, f3)).
symmetry_images(d6, to(d6, f4, e6, c4, f5, d3, c5, e3)).
symmetry_images(e6, to(e6, f5, d6, c5, f4, e3, c4, d3)).
symmetry_images(f6, to(f6, f6, c6, c6, f3, f3, c3, c3)).
symmetry_images(g6, to(g6, f7, b6, c7, f2, g3, c2, b3)).
symmetry_images(h6, to(h6, f8, a6, c8, f1, h3, c1, a3)).
symmetry_images(a7, to(a7, g1, h7, b1, g8, a2, b8, h2)).
symmetry_images(b7, to(b7, g2, g7, b2, g7, b2, b7, g2)).
symmetry_images(c7, to(c7, g3, f7, b3, g6, c2, b6, f2)).
symmetry_images(d7, to(d7, g4, e7, b4, g5, d2, b5, e2)).
symmetry_images(e7, to(e7, g5, d7, b5, g4, e2, b4, d2)).
symmetry_images(f7, to(f7, g6, c7, b6, g3, f2, b3, c2)).
symmetry_images(g7, to(g7, g7, b7, b7, g2, g2, b2, b2)).
symmetry_images(h7, to(h7, g8, a7, b8, g1, h2, b1, a2)).
symmetry_images(a8, to(a8, h1, h8, a1, h8, a1, a8, h1)).
symmetry_images(b8, to(b8, h2, g8, a2, h7, b1, a7, g1)).
symmetry_images(c8, to(c8, h3, f8, a3, h6, c1, a6, f1)).
symmetry_images(d8, to(d8, h4, e8, a4, h5, d1, a5, e1)).
symmetry_images(e8, to(e8, h5, d8, a5, h4, e1, a4, d1)).
symmetry_images(f8, to(f8, h6, c8, a6, h3, f1, a3, c1)).
symmetry_images(g8, to(g8, h7, b8, a7, h2, g1, a2, b1)).
symmetry_images(h8, to(h8, h8, a8, a8, h1, h1, a1, a1)).
symmetry_images(nw, to(nw, nw, ne, ne, sw, sw, se, se)).
symmetry_images(n, to(n, w, n, e, w, s, e, s)).
symmetry_images(ne, to(ne, sw, nw, se, nw, se, ne, sw)).
symmetry_images(w, to(w, n, e, n, s, w, s, e)).
symmetry_images(e, to(e, s, w, s, n, e, n, w)).
symmetry_images(sw, to(sw, ne, se, nw, se, nw, sw, ne)).
symmetry_images(s, to(s, e, s, w, e, n, w, n)).
symmetry_images(se, to(se, se, sw, sw, ne, ne, nw, nw)).

end_of_model.
