% A Zenith model. The score for the side to move is the phase's offset plus, for each feature with
% weights, its value for that side and its value for the other side, each times its weight.
% Edit it freely: docs/models.md describes every line.

zenith_format(2).
theory(othello, '4161eac8e2a8b932').

:- style_check(-singleton).
:- discontiguous((weights/3, weights/4, weighed_as/2, title/2, table_weights/2, measured/2, derivation/4, addition/2)).
:- multifile((weighed_as/2, title/2, measured/2, derivation/4)).
:- ensure_loaded(theory).

% The progress at which each phase begins, and each phase's offset.
phases([4, 11, 19, 26, 34, 41, 49, 56]).
offsets([-3.042, 2.386, -0.396, -11.56, -14.745, -12.142, -3.443, 2.87]).

% ---- The active features, by benefit

f755(Player, Opponent, Value) :-
    count([Next], (blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value).
weighed_as(f755, map).
weights(f755, a1,
    [-3.872, -2.987, -0.387, 0.356, 0.006, -0.501, -0.716, -0.399],
    [3.831, 3.074, 0.515, -0.133, -0.022, 0.454, 0.361, -0.111]).
weights(f755, b1,
    [2.499, 2.118, 1.515, 1.313, 1.219, 0.902, 0.558, 0.51],
    [-2.105, -1.437, -0.81, -0.588, -0.708, -0.642, -0.415, -0.519]).
weights(f755, c1,
    [0.889, 0.324, 0.155, 0.693, 0.913, 1.068, 0.95, 0.863],
    [-0.402, 0.121, -0.012, -0.308, -0.511, -0.663, -0.545, -0.428]).
weights(f755, d1,
    [1.453, 1.012, 1.11, 1.165, 1.201, 1.186, 0.984, 0.815],
    [-0.972, -0.575, -0.812, -0.969, -0.822, -0.697, -0.617, -0.562]).
weights(f755, b2,
    [3.979, 3.57, 2.825, 3.155, 3.497, 3.44, 3.28, 2.897],
    [-3.597, -3.418, -2.769, -3.3, -3.753, -3.619, -3.279, -2.943]).
weights(f755, c2,
    [1.449, 1.351, 1.102, 0.943, 0.729, 0.736, 0.764, 0.753],
    [-1.444, -1.377, -1.255, -1.008, -0.694, -0.556, -0.571, -0.741]).
weights(f755, d2,
    [1.328, 1.433, 1.542, 1.684, 1.631, 1.454, 1.278, 1.084],
    [-1.326, -1.612, -1.809, -1.841, -1.945, -1.928, -1.735, -1.425]).
weights(f755, c3,
    [0.68, 0.506, 0.456, 0.416, 0.523, 0.654, 0.7, 0.819],
    [-0.315, -0.375, -0.53, -0.739, -0.871, -1.028, -1.175, -0.977]).
weights(f755, d3,
    [0.442, 0.398, 0.568, 0.63, 0.666, 0.641, 0.454, 0.441],
    [-0.484, -0.571, -0.805, -0.906, -0.992, -0.962, -0.857, -0.741]).
weights(f755, d4,
    [0.394, 0.476, 0.559, 0.457, 0.311, 0.188, 0.223, 0.597],
    [-0.895, -0.951, -0.933, -0.656, -0.45, -0.32, -0.096, -0.493]).
derivation(f755, map, [form(f417, 2)], as_above).
measured(f755, [range(0, 31), cost(21), benefit(3.94)]).

f757(Player, Opponent, Value) :-
    count([Square], legal_move(Player, Square), Value).
weighed_as(f757, map).
weights(f757, a1,
    [2.712, 3.999, 5.148, 5.775, 4.714, 4.232, 3.618, 3.271],
    [-3.224, -3.674, -4.554, -5.211, -4.073, -3.623, -3.175, -2.635]).
weights(f757, b1,
    [0.027, 0.072, 0.224, 0.367, 0.541, 0.576, 0.611, 0.947],
    [-0.186, -0.098, -0.179, -0.271, -0.431, -0.43, -0.416, -0.648]).
weights(f757, c1,
    [0.636, 0.733, 0.794, 0.833, 0.836, 0.902, 1.111, 1.338],
    [-0.344, -0.377, -0.554, -0.634, -0.573, -0.615, -0.676, -0.732]).
weights(f757, d1,
    [0.242, 0.433, 0.583, 0.757, 0.852, 0.96, 0.932, 1.026],
    [-0.046, -0.111, -0.233, -0.457, -0.439, -0.424, -0.352, -0.35]).
weights(f757, b2,
    [0.249, 0.139, 0.261, 0.217, 0.327, 0.709, 1.424, 1.746],
    [0.035, -0.01, -0.093, -0.163, -0.28, -0.606, -1.183, -1.437]).
weights(f757, c2,
    [0.787, 0.898, 1.055, 1.229, 1.366, 1.67, 2.197, 2.678],
    [-0.279, -0.555, -0.727, -0.871, -1.045, -1.119, -1.601, -2.175]).
weights(f757, d2,
    [0.275, 0.528, 0.862, 1.064, 1.205, 1.613, 2.297, 2.805],
    [-0.388, -0.255, -0.514, -0.589, -0.701, -0.89, -1.524, -2.1]).
weights(f757, c3,
    [1.523, 1.349, 1.31, 1.632, 2.384, 3.823, 4.745, 4.385],
    [-0.411, -0.614, -0.588, -0.869, -1.344, -2.615, -3.925, -3.768]).
weights(f757, d3,
    [1.975, 1.84, 2.021, 2.508, 2.933, 3.919, 4.395, 4.344],
    [-0.544, -0.752, -1.026, -1.538, -2.047, -2.723, -3.498, -3.685]).
weights(f757, d4,
    [0.843, 0.999, 1.226, 1.438, 1.516, 1.84, 2.133, 2.254],
    [-0.539, -0.645, -0.847, -1.06, -1.093, -1.304, -1.635, -1.753]).
derivation(f757, map, [f4], as_above).
measured(f757, [range(0, 21), cost(9), benefit(3.907)]).

f657(Player, Opponent, Value) :-
    count([Square], (owns(Player, Square), \+ flips(Opponent, _, Square)), Value).
weighed_as(f657, map).
weights(f657, a1,
    [6.994, 5.784, 4.571, 2.735, 1.031, -0.272, -1.278, -1.094],
    [-7.603, -6.495, -5.093, -3.086, -1.268, 0.064, 1.215, 1.335]).
weights(f657, b1,
    [2.819, 1.956, 1.284, 0.863, 0.582, 0.323, 0.376, 0.162],
    [-3.907, -4.607, -3.414, -2.877, -2.466, -1.983, -1.717, -1.202]).
weights(f657, c1,
    [-0.013, -0.276, 0.05, 0.478, 0.644, 0.84, 0.906, 0.671],
    [-0.649, -0.498, -0.712, -1.036, -0.948, -1.07, -1.104, -0.884]).
weights(f657, d1,
    [0.83, 0.236, 0.276, 0.42, 0.408, 0.326, 0.226, 0.412],
    [-1.744, -1.384, -0.979, -0.912, -0.789, -0.582, -0.461, -0.582]).
weights(f657, b2,
    [-0.853, -1.749, -0.519, 0.341, 0.899, 1.386, 1.3, 1.131],
    [0.753, 1.802, 1.034, 0.253, -0.212, -0.576, -0.567, -0.573]).
weights(f657, c2,
    [-0.093, -0.049, 0.008, 0.557, 0.743, 0.837, 0.756, 0.664],
    [0.256, 0.175, 0.043, -0.165, -0.312, -0.485, -0.528, -0.377]).
weights(f657, d2,
    [-0.084, 0.169, 0.805, 1.021, 0.963, 0.9, 0.901, 0.803],
    [0.175, 0.104, -0.456, -0.634, -0.708, -0.691, -0.652, -0.68]).
weights(f657, c3,
    [-0.388, -0.653, -0.546, -0.015, 0.454, 0.581, 0.543, 0.494],
    [0.326, 0.369, 0.422, -0.113, -0.495, -0.652, -0.668, -0.55]).
weights(f657, d3,
    [-0.014, 0.093, 0.098, 0.324, 0.627, 0.763, 0.922, 0.947],
    [0.467, -0.052, -0.116, -0.249, -0.503, -0.728, -0.954, -1.063]).
weights(f657, d4,
    [0.441, 0.242, 0.001, -0.241, -0.177, 0.008, 0.162, 0.339],
    [-0.385, -0.467, -0.206, 0.164, 0.171, -0.037, -0.194, -0.329]).
derivation(f657, map, [form(f19, 4)], as_above).
measured(f657, [range(0, 55), cost(470), benefit(3.762)]).

f959(Player, Opponent, Value) :-
    count([Square], (lone_blank(Square), legal_move(Player, Square)), Value).
weighed_as(f959, map).
weights(f959, a1,
    [4.232, 8.672, 10.9, 9.369, 7.521, 6.735, 6.631, 6.435],
    [-4.202, -8.436, -10.103, -8.733, -6.995, -6.083, -5.568, -4.341]).
weights(f959, b1,
    [1.322, 2.251, 4.212, 4.894, 5.195, 5.59, 6.523, 6.906],
    [-1.224, -1.617, -2.805, -3.557, -3.426, -3.449, -4.088, -4.179]).
weights(f959, c1,
    [2.663, 4.098, 3.041, 3.026, 2.97, 3.198, 3.827, 3.229],
    [-2.592, -3.638, -2.335, -2.12, -2.04, -2.131, -2.569, -1.847]).
weights(f959, d1,
    [1.691, 1.687, 1.914, 2.216, 2.555, 2.65, 2.766, 2.774],
    [-1.764, -1.795, -1.624, -1.943, -2.268, -2.249, -2.452, -2.389]).
weights(f959, b2,
    [2.192, 3.636, 3.986, 3.386, 4.0, 4.327, 5.149, 5.487],
    [-2.165, -3.347, -3.215, -2.625, -2.833, -2.426, -2.459, -2.522]).
weights(f959, c2,
    [2.09, 2.839, 2.352, 1.89, 3.377, 3.378, 3.649, 3.505],
    [-2.11, -2.743, -1.946, -1.575, -2.875, -2.472, -2.774, -2.393]).
weights(f959, d2,
    [2.428, 3.475, 2.778, 2.12, 1.434, 1.689, 1.578, 1.897],
    [-2.414, -3.272, -2.237, -1.628, -0.961, -1.28, -0.89, -1.07]).
weights(f959, c3,
    [2.222, 3.673, 4.217, 2.002, 0.383, -0.163, 0.58, 2.091],
    [-2.198, -3.401, -3.485, -1.613, 0.006, 0.758, -0.059, -0.72]).
weights(f959, d3,
    [2.669, 3.961, 3.824, 4.014, 3.94, 3.1, 1.491, 2.439],
    [-2.647, -3.658, -3.173, -3.195, -3.205, -2.225, -0.799, -1.274]).
weights(f959, d4,
    [2.151, 3.429, 3.722, 3.292, 3.138, 3.05, 3.219, 3.476],
    [-2.132, -3.191, -3.092, -2.699, -2.46, -2.156, -2.166, -2.073]).
derivation(f959, map, [form(f512, 2)], as_above).
measured(f959, [range(0, 7), cost(23), benefit(1.976)]).

f887(Player, Opponent, Value) :-
    count([Bracket], bs(_, Bracket, Player), Value).
weighed_as(f887, map).
weights(f887, a1,
    [2.124, 3.569, 4.139, 3.652, 2.926, 2.901, 2.639, 2.97],
    [-2.531, -4.737, -5.119, -4.301, -3.505, -3.546, -3.196, -3.13]).
weights(f887, b1,
    [2.35, 3.517, 2.764, 1.572, 0.692, 0.021, 0.088, 0.36],
    [-1.824, -2.405, -2.231, -1.331, -0.255, 0.313, 0.202, 0.085]).
weights(f887, c1,
    [0.463, 0.674, 0.231, -0.355, -0.707, -0.668, -0.616, -0.647],
    [-0.288, -0.465, -0.22, 0.295, 0.667, 0.779, 0.526, 0.533]).
weights(f887, d1,
    [0.026, 0.189, 0.126, -0.156, -0.355, -0.614, -0.817, -0.727],
    [0.099, -0.227, -0.284, 0.013, 0.267, 0.595, 0.862, 0.788]).
weights(f887, b2,
    [-1.827, -1.396, -1.186, -1.196, -1.376, -1.254, -0.801, -0.465],
    [1.956, 0.932, 0.842, 1.182, 1.518, 1.244, 0.891, 0.532]).
weights(f887, c2,
    [0.3, -0.133, -0.511, -0.817, -1.153, -1.281, -1.325, -1.363],
    [-0.42, -0.091, 0.147, 0.5, 0.839, 0.987, 1.017, 0.996]).
weights(f887, d2,
    [0.26, -0.051, -0.388, -0.593, -0.926, -1.232, -1.384, -1.391],
    [-0.173, -0.207, 0.019, 0.406, 0.708, 1.046, 1.148, 1.177]).
weights(f887, c3,
    [0.06, -0.331, -0.234, -0.153, -0.127, -0.212, -0.317, -0.485],
    [0.113, 0.142, 0.156, -0.025, -0.057, -0.013, 0.027, 0.224]).
weights(f887, d3,
    [0.103, -0.003, -0.135, -0.304, -0.379, -0.463, -0.609, -0.64],
    [-0.419, -0.214, -0.117, -0.025, 0.073, 0.12, 0.332, 0.352]).
weights(f887, d4,
    [0.313, 0.264, 0.386, 0.36, 0.108, -0.199, -0.25, -0.245],
    [-0.703, -0.51, -0.504, -0.345, -0.323, -0.17, -0.103, -0.209]).
derivation(f887, map, [f45], as_above).
measured(f887, [range(0, 18), cost(323), benefit(1.561)]).

f754(Player, Opponent, Value) :-
    count([Next], (owns(Opponent, Square), neighbor(Square, _, Next), blank(Next)), Value).
weighed_as(f754, map).
weights(f754, a1,
    [7.831, 7.227, 5.566, 3.31, 2.186, 1.626, 1.433, 1.531],
    [-6.925, -6.185, -4.896, -2.769, -1.789, -1.345, -1.128, -1.065]).
weights(f754, b1,
    [-0.076, -0.385, -0.222, -0.012, 0.024, -0.108, -0.239, -0.388],
    [0.031, 0.204, 0.136, -0.051, -0.042, 0.125, 0.262, 0.368]).
weights(f754, c1,
    [0.897, 0.607, 0.551, 0.509, 0.574, 0.6, 0.373, 0.476],
    [-0.729, -0.481, -0.424, -0.355, -0.39, -0.398, -0.241, -0.397]).
weights(f754, d1,
    [0.607, 0.727, 0.673, 0.607, 0.582, 0.485, 0.554, 0.593],
    [-0.609, -0.639, -0.553, -0.388, -0.401, -0.386, -0.412, -0.565]).
weights(f754, b2,
    [0.141, 0.41, 0.473, 0.514, 0.419, 0.368, 0.267, 0.216],
    [-0.429, -0.363, -0.38, -0.443, -0.354, -0.304, -0.228, -0.147]).
weights(f754, c2,
    [0.364, 0.503, 0.455, 0.292, 0.245, 0.37, 0.213, 0.309],
    [-0.564, -0.46, -0.351, -0.177, -0.103, -0.365, -0.199, -0.326]).
weights(f754, d2,
    [0.925, 0.722, 0.642, 0.699, 0.768, 0.584, 0.532, 0.396],
    [-0.457, -0.508, -0.453, -0.59, -0.699, -0.66, -0.692, -0.493]).
weights(f754, c3,
    [0.89, 0.26, 0.313, 0.835, 1.062, 0.683, 0.958, 1.039],
    [-0.277, 0.078, -0.227, -0.869, -1.084, -0.812, -1.176, -1.088]).
weights(f754, d3,
    [-0.036, 0.394, 0.844, 1.172, 1.727, 1.466, 1.042, 1.194],
    [0.222, -0.125, -0.524, -0.825, -1.329, -1.447, -1.076, -1.339]).
weights(f754, d4,
    [1.154, 1.047, 0.929, 0.793, 0.759, 0.608, 0.513, 0.537],
    [-0.974, -0.848, -0.767, -0.647, -0.619, -0.559, -0.489, -0.505]).
derivation(f754, map, [form(f195, 3)], as_above).
measured(f754, [range(0, 34), cost(21), benefit(1.479)]).

f626(Player, Opponent, Value) :-
    tabulated([b1, c1, b2, c2], Player, Value).
table_weights(f626, 'tables-d7e41e77.bin').
derivation(f626, grow, [f582], as_above).
measured(f626, [range(-27.6, 28), cost(12), benefit(1.134)]).

f1257(Player, Opponent, Value) :-
    count([Square], (owns(Player, Square), can_move(Opponent)), Value).
weighed_as(f1257, map).
weights(f1257, a1,
    [7.761, 9.684, 9.749, 8.068, 6.853, 5.279, 4.101, 3.067],
    [-8.289, -9.974, -9.882, -8.235, -6.874, -5.511, -4.485, -3.386]).
weights(f1257, b1,
    [-0.943, -1.396, -1.218, -0.853, -0.323, 0.3, 0.516, 0.498],
    [0.687, 1.396, 0.978, 0.572, 0.116, -0.249, -0.267, -0.469]).
weights(f1257, c1,
    [0.357, 0.246, -0.128, -0.446, -0.59, -0.737, -0.816, -0.554],
    [-0.384, -0.157, 0.126, 0.184, 0.263, 0.444, 0.524, 0.353]).
weights(f1257, d1,
    [-0.054, -0.09, -0.098, -0.262, -0.492, -0.504, -0.235, -0.275],
    [0.124, 0.074, -0.112, 0.066, 0.173, 0.121, 0.089, 0.298]).
weights(f1257, b2,
    [-2.377, -2.878, -2.506, -1.156, -0.256, -0.204, -0.284, -0.115],
    [2.269, 2.482, 2.088, 0.77, -0.19, -0.356, -0.428, -0.432]).
weights(f1257, c2,
    [-1.003, -0.849, -0.579, -0.396, -0.418, -0.552, -0.488, -0.197],
    [0.487, 0.429, 0.275, 0.06, -0.043, -0.066, -0.053, -0.031]).
weights(f1257, d2,
    [-0.637, -0.659, -0.35, -0.414, -0.314, -0.096, -0.091, -0.127],
    [0.238, 0.052, -0.061, -0.111, -0.179, -0.172, -0.105, -0.034]).
weights(f1257, c3,
    [-0.113, -0.172, -0.396, -0.638, -0.777, -0.643, -0.674, -0.51],
    [-0.08, -0.442, -0.167, 0.486, 0.965, 1.001, 0.862, 0.509]).
weights(f1257, d3,
    [-0.262, -0.261, -0.057, -0.003, 0.045, 0.061, 0.2, 0.07],
    [-0.077, -0.111, 0.06, 0.188, 0.418, 0.49, 0.312, 0.075]).
weights(f1257, d4,
    [-0.327, -0.371, -0.034, 0.305, 0.288, 0.107, -0.107, -0.195],
    [0.069, 0.101, 0.486, 0.592, 0.718, 0.75, 0.632, 0.498]).
derivation(f1257, map, [f424], as_above).
measured(f1257, [range(0, 52), cost(74), benefit(0.9817)]).

f885(Player, Opponent, Value) :-
    count([Next], (owns(Player, Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value).
weighed_as(f885, map).
weights(f885, a1,
    [-0.17, 1.726, 2.754, 2.313, 2.753, 1.841, 0.423, 0.015],
    [-0.165, -2.572, -3.24, -2.519, -3.201, -2.418, -1.071, -0.561]).
weights(f885, b1,
    [-0.217, -0.24, -0.199, 0.105, 0.457, 0.7, 0.73, 0.464],
    [0.354, 0.595, 0.658, 0.228, -0.214, -0.541, -0.574, -0.501]).
weights(f885, c1,
    [0.016, -0.086, -0.36, -0.363, -0.386, -0.275, -0.105, -0.077],
    [-0.144, -0.177, 0.246, 0.378, 0.442, 0.291, 0.097, 0.077]).
weights(f885, d1,
    [-0.978, -0.544, -0.319, -0.267, -0.364, -0.45, -0.334, -0.24],
    [0.881, 0.606, 0.474, 0.423, 0.49, 0.439, 0.29, 0.152]).
weights(f885, b2,
    [0.943, 0.737, -0.124, -0.397, -0.085, -0.015, -0.125, 0.021],
    [-0.836, -0.697, 0.1, 0.221, -0.197, -0.227, 0.143, 0.119]).
weights(f885, c2,
    [-0.515, -0.546, -0.508, -0.337, -0.107, 0.039, 0.186, 0.127],
    [0.49, 0.529, 0.526, 0.403, 0.11, -0.08, -0.18, -0.202]).
weights(f885, d2,
    [-0.391, -0.458, -0.371, -0.495, -0.42, -0.275, -0.182, -0.118],
    [0.347, 0.51, 0.518, 0.508, 0.516, 0.423, 0.27, 0.174]).
weights(f885, c3,
    [-0.135, -0.201, -0.47, -0.685, -0.626, -0.417, -0.495, -0.363],
    [0.476, 0.413, 0.515, 0.71, 0.758, 0.573, 0.459, 0.364]).
weights(f885, d3,
    [-0.158, -0.333, -0.438, -0.437, -0.395, -0.267, 0.001, 0.223],
    [0.698, 0.431, 0.462, 0.509, 0.447, 0.287, 0.079, -0.03]).
weights(f885, d4,
    [-0.346, -0.392, -0.305, -0.184, -0.096, -0.261, -0.272, -0.083],
    [0.334, 0.362, 0.32, 0.13, 0.242, 0.257, 0.212, 0.211]).
derivation(f885, map, [form(f429, 2)], as_above).
measured(f885, [range(1, 43), cost(19), benefit(0.5862)]).

f1033(Player, Opponent, Value) :-
    count([Square], owns(Player, Square), Value).
weighed_as(f1033, curve).
weights(f1033, 0,
    [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0],
    [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]).
weights(f1033, 1,
    [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0],
    [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]).
weights(f1033, 2,
    [1.409, 1.971, 3.066, 3.36, 1.365, -0.288, -0.228, 0.642],
    [-1.967, -2.783, -4.651, -6.113, -3.232, -0.888, -0.206, -0.629]).
weights(f1033, 3,
    [1.507, 2.49, 4.531, 5.028, 2.331, -0.111, -0.01, 1.371],
    [-3.132, -4.768, -8.706, -11.963, -6.843, -2.53, -0.908, -1.364]).
weights(f1033, 4,
    [1.653, 2.643, 4.877, 6.218, 3.171, 0.15, 0.743, 2.266],
    [-4.698, -6.973, -12.796, -18.913, -11.253, -4.513, -2.161, -2.262]).
weights(f1033, 5,
    [1.799, 2.796, 5.223, 7.407, 4.011, 0.411, 1.496, 3.16],
    [-6.264, -9.179, -16.885, -25.863, -15.664, -6.496, -3.413, -3.16]).
weights(f1033, 6,
    [1.502, 2.731, 5.574, 8.218, 4.304, 0.622, 2.126, 3.878],
    [-5.984, -8.759, -16.146, -24.839, -15.647, -6.999, -4.257, -3.912]).
weights(f1033, 7,
    [1.205, 2.666, 5.925, 9.028, 4.597, 0.833, 2.756, 4.596],
    [-5.704, -8.339, -15.407, -23.814, -15.63, -7.502, -5.102, -4.665]).
weights(f1033, 8,
    [0.909, 2.6, 6.276, 9.839, 4.889, 1.043, 3.386, 5.315],
    [-5.423, -7.919, -14.668, -22.789, -15.613, -8.005, -5.946, -5.417]).
weights(f1033, 9,
    [0.612, 2.535, 6.627, 10.649, 5.182, 1.254, 4.016, 6.033],
    [-5.143, -7.499, -13.93, -21.765, -15.596, -8.508, -6.79, -6.169]).
weights(f1033, 10,
    [0.559, 2.663, 7.24, 12.003, 6.124, 1.903, 4.321, 6.24],
    [-4.3, -6.48, -12.53, -19.772, -14.237, -7.833, -6.755, -6.521]).
weights(f1033, 11,
    [0.507, 2.791, 7.853, 13.357, 7.067, 2.552, 4.625, 6.447],
    [-3.457, -5.462, -11.131, -17.779, -12.878, -7.157, -6.719, -6.873]).
weights(f1033, 12,
    [0.454, 2.919, 8.467, 14.71, 8.009, 3.2, 4.929, 6.655],
    [-2.613, -4.444, -9.732, -15.786, -11.519, -6.482, -6.683, -7.225]).
weights(f1033, 13,
    [0.402, 3.047, 9.08, 16.064, 8.951, 3.849, 5.234, 6.862],
    [-1.77, -3.426, -8.333, -13.794, -10.16, -5.807, -6.648, -7.576]).
weights(f1033, 14,
    [0.349, 3.175, 9.693, 17.417, 9.893, 4.497, 5.538, 7.069],
    [-0.927, -2.407, -6.933, -11.801, -8.801, -5.131, -6.612, -7.928]).
weights(f1033, 15,
    [0.297, 3.303, 10.307, 18.771, 10.836, 5.146, 5.843, 7.276],
    [-0.083, -1.389, -5.534, -9.808, -7.442, -4.456, -6.577, -8.28]).
weights(f1033, 16,
    [0.244, 3.431, 10.92, 20.125, 11.778, 5.795, 6.147, 7.484],
    [0.76, -0.371, -4.135, -7.815, -6.084, -3.78, -6.541, -8.631]).
weights(f1033, 17,
    [0.192, 3.559, 11.533, 21.478, 12.72, 6.443, 6.451, 7.691],
    [1.603, 0.647, -2.736, -5.822, -4.725, -3.105, -6.505, -8.983]).
weights(f1033, 18,
    [0.869, 4.203, 12.459, 22.921, 13.67, 7.04, 6.676, 7.723],
    [1.923, 1.316, -1.462, -3.882, -3.366, -2.29, -6.239, -9.065]).
weights(f1033, 19,
    [1.547, 4.847, 13.385, 24.364, 14.62, 7.637, 6.9, 7.755],
    [2.243, 1.985, -0.188, -1.941, -2.007, -1.474, -5.973, -9.148]).
weights(f1033, 20,
    [2.224, 5.491, 14.311, 25.806, 15.569, 8.234, 7.125, 7.787],
    [2.563, 2.653, 1.086, -0.001, -0.649, -0.659, -5.706, -9.23]).
weights(f1033, 21,
    [2.901, 6.136, 15.237, 27.249, 16.519, 8.831, 7.349, 7.819],
    [2.883, 3.322, 2.36, 1.94, 0.71, 0.156, -5.44, -9.312]).
weights(f1033, 22,
    [3.579, 6.78, 16.163, 28.692, 17.469, 9.428, 7.573, 7.851],
    [3.203, 3.99, 3.634, 3.88, 2.068, 0.971, -5.173, -9.394]).
weights(f1033, 23,
    [4.256, 7.424, 17.089, 30.135, 18.418, 10.025, 7.798, 7.883],
    [3.522, 4.659, 4.908, 5.821, 3.427, 1.786, -4.907, -9.476]).
weights(f1033, 24,
    [4.933, 8.068, 18.015, 31.577, 19.368, 10.622, 8.022, 7.915],
    [3.842, 5.328, 6.182, 7.761, 4.786, 2.601, -4.641, -9.558]).
weights(f1033, 25,
    [5.61, 8.712, 18.941, 33.02, 20.318, 11.219, 8.247, 7.947],
    [4.162, 5.996, 7.456, 9.702, 6.144, 3.417, -4.374, -9.64]).
weights(f1033, 26,
    [6.288, 9.357, 19.867, 34.463, 21.267, 11.816, 8.471, 7.979],
    [4.482, 6.665, 8.73, 11.642, 7.503, 4.232, -4.108, -9.723]).
weights(f1033, 27,
    [6.965, 10.001, 20.793, 35.906, 22.217, 12.413, 8.695, 8.011],
    [4.802, 7.333, 10.004, 13.583, 8.862, 5.047, -3.842, -9.805]).
weights(f1033, 28,
    [7.642, 10.645, 21.719, 37.348, 23.167, 13.01, 8.92, 8.043],
    [5.122, 8.002, 11.278, 15.523, 10.22, 5.862, -3.575, -9.887]).
weights(f1033, 29,
    [8.32, 11.289, 22.645, 38.791, 24.116, 13.607, 9.144, 8.075],
    [5.442, 8.671, 12.552, 17.464, 11.579, 6.677, -3.309, -9.969]).
weights(f1033, 30,
    [8.997, 11.933, 23.571, 40.234, 25.066, 14.204, 9.369, 8.107],
    [5.762, 9.339, 13.826, 19.404, 12.937, 7.492, -3.043, -10.051]).
weights(f1033, 31,
    [9.674, 12.578, 24.497, 41.677, 26.016, 14.801, 9.593, 8.14],
    [6.082, 10.008, 15.1, 21.345, 14.296, 8.307, -2.776, -10.133]).
weights(f1033, 32,
    [10.352, 13.222, 25.423, 43.119, 26.965, 15.398, 9.817, 8.172],
    [6.401, 10.676, 16.374, 23.285, 15.655, 9.123, -2.51, -10.216]).
weights(f1033, 33,
    [11.029, 13.866, 26.349, 44.562, 27.915, 15.995, 10.042, 8.204],
    [6.721, 11.345, 17.648, 25.226, 17.013, 9.938, -2.243, -10.298]).
weights(f1033, 34,
    [11.618, 14.558, 26.569, 45.476, 28.824, 16.777, 10.504, 8.438],
    [6.869, 11.642, 19.27, 27.411, 18.295, 10.518, -2.18, -10.486]).
weights(f1033, 35,
    [12.207, 15.25, 26.79, 46.39, 29.734, 17.558, 10.966, 8.672],
    [7.017, 11.938, 20.893, 29.596, 19.577, 11.098, -2.116, -10.674]).
weights(f1033, 36,
    [12.796, 15.941, 27.01, 47.303, 30.643, 18.34, 11.428, 8.907],
    [7.164, 12.235, 22.516, 31.782, 20.859, 11.678, -2.053, -10.862]).
weights(f1033, 37,
    [13.385, 16.633, 27.23, 48.217, 31.553, 19.121, 11.89, 9.141],
    [7.312, 12.531, 24.139, 33.967, 22.141, 12.258, -1.989, -11.05]).
weights(f1033, 38,
    [13.974, 17.325, 27.451, 49.131, 32.462, 19.902, 12.352, 9.376],
    [7.459, 12.828, 25.762, 36.153, 23.423, 12.838, -1.926, -11.237]).
weights(f1033, 39,
    [14.563, 18.017, 27.671, 50.045, 33.371, 20.684, 12.814, 9.61],
    [7.607, 13.124, 27.385, 38.338, 24.705, 13.418, -1.862, -11.425]).
weights(f1033, 40,
    [15.152, 18.708, 27.891, 50.958, 34.281, 21.465, 13.277, 9.844],
    [7.754, 13.421, 29.008, 40.523, 25.987, 13.998, -1.799, -11.613]).
weights(f1033, 41,
    [15.741, 19.4, 28.112, 51.872, 35.19, 22.246, 13.739, 10.079],
    [7.902, 13.717, 30.631, 42.709, 27.269, 14.578, -1.735, -11.801]).
weights(f1033, 42,
    [16.33, 20.092, 28.332, 52.786, 36.099, 23.028, 14.201, 10.313],
    [8.05, 14.013, 32.254, 44.894, 28.551, 15.158, -1.672, -11.989]).
weights(f1033, 43,
    [16.919, 20.784, 28.553, 53.7, 37.009, 23.809, 14.663, 10.547],
    [8.197, 14.31, 33.877, 47.08, 29.833, 15.738, -1.608, -12.177]).
weights(f1033, 44,
    [17.508, 21.476, 28.773, 54.613, 37.918, 24.591, 15.125, 10.782],
    [8.345, 14.606, 35.5, 49.265, 31.115, 16.318, -1.545, -12.365]).
weights(f1033, 45,
    [18.097, 22.167, 28.993, 55.527, 38.827, 25.372, 15.587, 11.016],
    [8.492, 14.903, 37.123, 51.45, 32.397, 16.898, -1.481, -12.553]).
weights(f1033, 46,
    [18.686, 22.859, 29.214, 56.441, 39.737, 26.153, 16.049, 11.251],
    [8.64, 15.199, 38.746, 53.636, 33.679, 17.478, -1.417, -12.741]).
weights(f1033, 47,
    [19.275, 23.551, 29.434, 57.355, 40.646, 26.935, 16.512, 11.485],
    [8.788, 15.496, 40.369, 55.821, 34.961, 18.059, -1.354, -12.929]).
weights(f1033, 48,
    [19.864, 24.243, 29.654, 58.268, 41.556, 27.716, 16.974, 11.719],
    [8.935, 15.792, 41.992, 58.007, 36.243, 18.639, -1.29, -13.117]).
weights(f1033, 49,
    [20.453, 24.934, 29.875, 59.182, 42.465, 28.497, 17.436, 11.954],
    [9.083, 16.089, 43.615, 60.192, 37.525, 19.219, -1.227, -13.305]).
weights(f1033, 50,
    [21.042, 25.626, 30.095, 60.096, 43.374, 29.279, 17.898, 12.188],
    [9.23, 16.385, 45.238, 62.377, 38.807, 19.799, -1.163, -13.493]).
weights(f1033, 51,
    [21.631, 26.318, 30.315, 61.01, 44.284, 30.06, 18.36, 12.422],
    [9.378, 16.682, 46.861, 64.563, 40.089, 20.379, -1.1, -13.681]).
weights(f1033, 52,
    [22.22, 27.01, 30.536, 61.924, 45.193, 30.842, 18.822, 12.657],
    [9.526, 16.978, 48.484, 66.748, 41.371, 20.959, -1.036, -13.869]).
weights(f1033, 53,
    [22.809, 27.702, 30.756, 62.837, 46.102, 31.623, 19.284, 12.891],
    [9.673, 17.275, 50.107, 68.934, 42.653, 21.539, -0.973, -14.057]).
weights(f1033, 54,
    [23.398, 28.393, 30.977, 63.751, 47.012, 32.404, 19.746, 13.126],
    [9.821, 17.571, 51.73, 71.119, 43.935, 22.119, -0.909, -14.245]).
weights(f1033, 55,
    [23.987, 29.085, 31.197, 64.665, 47.921, 33.186, 20.209, 13.36],
    [9.968, 17.868, 53.353, 73.304, 45.217, 22.699, -0.846, -14.433]).
weights(f1033, 56,
    [24.576, 29.777, 31.417, 65.579, 48.831, 33.967, 20.671, 13.594],
    [10.116, 18.164, 54.976, 75.49, 46.499, 23.279, -0.782, -14.62]).
weights(f1033, 57,
    [25.165, 30.469, 31.638, 66.492, 49.74, 34.748, 21.133, 13.829],
    [10.263, 18.461, 56.599, 77.675, 47.781, 23.859, -0.719, -14.808]).
weights(f1033, 58,
    [25.754, 31.16, 31.858, 67.406, 50.649, 35.53, 21.595, 14.063],
    [10.411, 18.757, 58.222, 79.861, 49.063, 24.439, -0.655, -14.996]).
weights(f1033, 59,
    [26.343, 31.852, 32.078, 68.32, 51.559, 36.311, 22.057, 14.297],
    [10.559, 19.054, 59.845, 82.046, 50.345, 25.019, -0.592, -15.184]).
weights(f1033, 60,
    [26.932, 32.544, 32.299, 69.234, 52.468, 37.093, 22.519, 14.532],
    [10.706, 19.35, 61.467, 84.231, 51.627, 25.599, -0.528, -15.372]).
weights(f1033, 61,
    [27.521, 33.236, 32.519, 70.147, 53.377, 37.874, 22.981, 14.766],
    [10.854, 19.647, 63.09, 86.417, 52.909, 26.179, -0.465, -15.56]).
weights(f1033, 62,
    [28.11, 33.928, 32.739, 71.061, 54.287, 38.655, 23.443, 15.001],
    [11.001, 19.943, 64.713, 88.602, 54.191, 26.759, -0.401, -15.748]).
weights(f1033, 63,
    [28.699, 34.619, 32.96, 71.975, 55.196, 39.437, 23.906, 15.235],
    [11.149, 20.24, 66.336, 90.788, 55.473, 27.34, -0.337, -15.936]).
weights(f1033, 64,
    [29.288, 35.311, 33.18, 72.889, 56.105, 40.218, 24.368, 15.469],
    [11.297, 20.536, 67.959, 92.973, 56.755, 27.92, -0.274, -16.124]).
derivation(f1033, curve, [f5], as_above).
measured(f1033, [range(1, 55), cost(9), benefit(0.4831)]).

f557(Player, Opponent, Value) :-
    tabulated([a1, b1], Player, Value).
table_weights(f557, 'tables-d7e41e77.bin').
derivation(f557, grow, [f535], as_above).
measured(f557, [range(-37.6, 38), cost(12), benefit(0.4416)]).

f886(Player, Opponent, Value) :-
    count([Square], lone_owns(Player, Square), Value).
weighed_as(f886, map).
weights(f886, a1,
    [-2.355, -6.492, -5.479, -1.985, -0.965, -0.33, 0.112, -0.025],
    [2.013, 6.124, 5.171, 1.672, 0.776, 0.576, -0.208, -0.239]).
weights(f886, b1,
    [-1.476, -1.174, -1.298, -2.053, -1.481, -0.848, -0.39, -0.679],
    [1.6, 2.23, 1.62, 1.912, 1.908, 1.709, 1.086, 1.022]).
weights(f886, c1,
    [-0.091, -0.306, -1.005, -1.409, -1.486, -1.468, -1.331, -1.024],
    [0.215, 0.821, 1.019, 0.994, 1.114, 1.109, 1.018, 0.616]).
weights(f886, d1,
    [-0.145, -0.424, -0.269, -0.228, -0.758, -1.062, -1.1, -0.944],
    [0.29, 0.86, 0.365, 0.09, 0.618, 1.109, 1.17, 0.932]).
weights(f886, b2,
    [1.255, 0.409, -0.324, -0.859, -1.579, -1.455, -1.008, -0.773],
    [-2.14, -1.491, -0.666, -0.011, 1.107, 1.18, 0.901, 0.694]).
weights(f886, c2,
    [1.33, 0.552, 0.356, 0.03, -0.571, -0.83, -1.113, -1.201],
    [-0.794, -0.621, -0.592, -0.331, 0.462, 0.948, 1.183, 1.186]).
weights(f886, d2,
    [0.388, 0.379, 0.489, 0.614, 0.373, 0.306, 0.248, 0.406],
    [-0.85, -1.06, -1.202, -1.476, -0.905, -0.451, -0.22, -0.409]).
weights(f886, c3,
    [0.778, 0.68, 0.67, 0.672, 0.455, 0.113, -0.423, -0.853],
    [-1.165, -0.996, -1.234, -1.253, -0.962, -0.503, 0.002, 0.75]).
weights(f886, d3,
    [0.292, 0.709, 1.147, 1.212, 0.713, 0.636, 0.031, 0.147],
    [-1.113, -1.017, -1.736, -1.737, -1.202, -0.994, -0.372, 0.008]).
weights(f886, d4,
    [0.501, 0.218, 0.154, 0.455, 0.085, 0.154, 0.03, -0.504],
    [-0.837, -0.952, -0.434, -0.768, -0.291, -0.236, -0.033, 0.062]).
derivation(f886, map, [f496], as_above).
measured(f886, [range(0, 5), cost(19), benefit(0.3465)]).

% ---- Inactive features that have a known name, or that led to the others

f1(Player, Opponent, Value) :-
    count([], win(Player), Value).
derivation(f1, goal, [], as_above).
measured(f1, [range(0, 1), cost(7863), benefit(0), more_derivations(55)]).

f4(Player, Opponent, Value) :-
    count([Square], legal_move(Player, Square), Value).
derivation(f4, goal, [], as_above).
derivation(f4, expand, [f4], (count([Square], bs(Square, _, Player), Value))).
derivation(f4, expand, [form(f4, 2)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
measured(f4, [range(0, 21), cost(9), benefit(0.8295), known_as('MOVES'), more_derivations(393)]).

f5(Player, Opponent, Value) :-
    count([Square], owns(Player, Square), Value).
derivation(f5, goal, [], as_above).
derivation(f5, drop, [form(f19, 2)], (count([Square], (owns(Player, Square), \+ (\+ can_move(Opponent), flips(Opponent, pass, Square))), Value))).
measured(f5, [range(1, 55), cost(9), benefit(0.7933), known_as(discs), more_derivations(164)]).

f6(Player, Opponent, Value) :-
    count([Square], blank(Square), Value).
derivation(f6, goal, [], as_above).
measured(f6, [range(0, 60), cost(11), benefit(0), more_derivations(95)]).

f19(Player, Opponent, Value) :-
    count([Square], (owns(Player, Square), \+ flips(Opponent, _, Square)), Value).
derivation(f19, regress, [f5], (count([Square], (owns(Player, Square), \+ (legal(Opponent, Move), flips(Opponent, Move, Square))), Value))).
derivation(f19, expand, [f19], (count([Square], (owns(Player, Square), \+ ((legal_move(Opponent, Square2) ; pass = Square2, \+ can_move(Opponent)), flips(Opponent, Square2, Square))), Value))).
derivation(f19, expand, [f19], (count([Square], (owns(Player, Square), \+ (legal(Opponent, Move), blank(Move), neighbor(Move, Dir, Next), span(Next, Square, Dir, Player), span(Square, End, Dir, Player), neighbor(End, Dir, Next2), owns(Opponent, Next2))), Value))).
derivation(f19, drop, [f19], as_above).
measured(f19, [range(0, 55), cost(470), benefit(0.4171), known_as(stability), more_derivations(31)]).

f20(Player, Opponent, Value) :-
    count([A1], (symmetric([A1], [a1]), owns(Player, A1)), Value).
derivation(f20, specialise, [f5], as_above).
derivation(f20, drop, [f337], (count([Square], (owns(Player, Square), \+ (neighbor(_, Dir, Square), neighbor(Square, Dir, _))), Value))).
measured(f20, [range(0, 4), cost(9), benefit(0), known_as('CORNER'), more_derivations(11)]).

f21(Player, Opponent, Value) :-
    count([B1], (symmetric([B1], [b1]), owns(Player, B1)), Value).
derivation(f21, specialise, [f5], as_above).
measured(f21, [range(0, 8), cost(9), benefit(0), known_as('C'), more_derivations(9)]).

f24(Player, Opponent, Value) :-
    count([B2], (symmetric([B2], [b2]), owns(Player, B2)), Value).
derivation(f24, specialise, [f5], as_above).
measured(f24, [range(0, 4), cost(9), benefit(0), known_as('X'), more_derivations(9)]).

f45(Player, Opponent, Value) :-
    count([Bracket], bs(_, Bracket, Player), Value).
derivation(f45, recount, [form(f4, 2)], as_above).
measured(f45, [range(0, 18), cost(323), benefit(0.3656), more_derivations(146)]).

f95(Player, Opponent, Value) :-
    count([Square],
          ((symmetric([Square], [b1]) ; symmetric([Square], [b2])),
           owns(Player, Square)),
          Value).
derivation(f95, or, [f21, f24], as_above).
measured(f95, [range(0, 12), cost(9), benefit(0.04475), known_as('C OR X'), more_derivations(6)]).

f167(Player, Opponent, Value) :-
    count([Square],
          (blank(Square),
           neighbor(Square, Dir, Next),
           owns(Opponent, Next),
           neighbor(Next, Dir, Next2),
           owns(Player, Next2)),
          Value).
derivation(f167, base_case, [form(f4, 3)], as_above).
measured(f167, [range(0, 18), cost(32), benefit(0), more_derivations(9)]).

f168(Player, Opponent, Value) :-
    count([Square],
          (neighbor(Square, Dir, Next),
           span(Next, End, Dir, Opponent),
           neighbor(End, Dir, Next2),
           owns(Player, Next2)),
          Value).
derivation(f168, drop, [form(f4, 3)], as_above).
measured(f168, [range(3, 63), cost(233), benefit(0), more_derivations(10)]).

f169(Player, Opponent, Value) :-
    count([Square],
          (blank(Square),
           neighbor(Square, Dir, Next),
           owns(Opponent, Next),
           neighbor(Next, Dir, _)),
          Value).
derivation(f169, drop, [form(f4, 3)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f169, drop, [f167], as_above).
measured(f169, [range(0, 34), cost(35), benefit(0.3106), more_derivations(18)]).

f180(Player, Opponent, Value) :-
    count([Square],
          (neighbor(Square, Dir, Next),
           owns(Opponent, Next),
           neighbor(Next, Dir, Next2),
           owns(Player, Next2)),
          Value).
derivation(f180, drop, [f167], as_above).
measured(f180, [range(3, 51), cost(33), benefit(0), more_derivations(4)]).

f190(Player, Opponent, Value) :-
    count([Next, Next2],
          (neighbor(_, Dir, Next),
           span(Next, End, Dir, Opponent),
           neighbor(End, Dir, Next2),
           owns(Player, Next2)),
          Value).
derivation(f190, recount, [f168], (count([Square, Dir], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f190, recount, [f168], (count([Square, End], (neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
measured(f190, [range(3, 179), cost(224), benefit(0), more_derivations(30)]).

f194(Player, Opponent, Value) :-
    count([Next2],
          (neighbor(_, Dir, Next),
           owns(Opponent, Next),
           neighbor(Next, Dir, Next2),
           owns(Player, Next2)),
          Value).
derivation(f194, recount, [f168], (count([Next2], (neighbor(_, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, Next2), owns(Player, Next2)), Value))).
derivation(f194, recount, [f180], as_above).
measured(f194, [range(1, 43), cost(19), benefit(-0.02921), more_derivations(12)]).

f195(Player, Opponent, Value) :-
    count([Next], (owns(Opponent, Square), neighbor(Square, _, Next), blank(Next)), Value).
derivation(f195, drop, [f169], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f195, drop, [form(f169, 2)], (count([Square], (blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f195, recount, [form(f417, 3)], as_above).
measured(f195, [range(0, 34), cost(21), benefit(0.6075), known_as('EMPTY'), more_derivations(33)]).

f337(Player, Opponent, Value) :-
    count([Square],
          (owns(Player, Square),
           \+ (legal(Opponent, Move), neighbor(Move, Dir, Square), neighbor(Square, Dir, Next), owns(Opponent, Next))),
          Value).
derivation(f337, base_case, [form(f19, 3)], (count([Square], (owns(Player, Square), \+ (legal(Opponent, Move), blank(Move), neighbor(Move, Dir, Square), neighbor(Square, Dir, Next), owns(Opponent, Next))), Value))).
measured(f337, [range(0, 55), cost(22), benefit(0), more_derivations(3)]).

f415(Player, Opponent, Value) :-
    count([Square, Next], (blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value).
derivation(f415, recount, [f195], (count([Square, Dir], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f415, recount, [form(f195, 2)], as_above).
measured(f415, [range(0, 74), cost(34), benefit(0.8774), known_as('SUM EMPTY'), more_derivations(16)]).

f417(Player, Opponent, Value) :-
    count([Next], (blank(Square), neighbor(Square, _, Next), owns(Player, Next)), Value).
derivation(f417, recount, [f195], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Player)), Value))).
derivation(f417, recount, [form(f195, 2)], as_above).
derivation(f417, beside, [f5, f6], (count([Square], (owns(Player, Square), neighbor(Square, _, Next), blank(Next)), Value))).
measured(f417, [range(0, 31), cost(21), benefit(0.0641), known_as('FRONTIER'), more_derivations(32)]).

f424(Player, Opponent, Value) :-
    count([Square], (owns(Player, Square), can_move(Opponent)), Value).
derivation(f424, drop, [form(f5, 2)], as_above).
measured(f424, [range(0, 52), cost(74), benefit(1.345), more_derivations(9)]).

f429(Player, Opponent, Value) :-
    count([Next], (owns(Player, Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value).
derivation(f429, drop, [form(f190, 2)], (count([End], (span(_, End, Dir, Opponent), neighbor(End, Dir, Next), owns(Player, Next)), Value))).
derivation(f429, drop, [form(f194, 2)], as_above).
measured(f429, [range(1, 43), cost(19), benefit(0.768), more_derivations(21)]).

f496(Player, Opponent, Value) :-
    count([Square], lone_owns(Player, Square), Value).
derivation(f496, group, [f5], as_above).
measured(f496, [range(0, 5), cost(19), benefit(0.2384), more_derivations(49)]).

f499(Player, Opponent, Value) :-
    count([Square], lone_blank(Square), Value).
derivation(f499, group, [f6], as_above).
measured(f499, [range(0, 9), cost(21), benefit(-0.00646), more_derivations(26)]).

f512(Player, Opponent, Value) :-
    count([Square], (lone_blank(Square), legal_move(Player, Square)), Value).
derivation(f512, beside, [f4, f6], (count([Square], (legal_move(Player, Square), \+ (neighbor(Square, _, Next), blank(Next))), Value))).
derivation(f512, and, [f499, f4], as_above).
measured(f512, [range(0, 7), cost(23), benefit(0.07279), more_derivations(14)]).

f533(Player, Opponent, Value) :-
    tabulated([b2], Player, Value).
derivation(f533, tabulate, [f1], as_above).
measured(f533, [range(0, 0), cost(8), benefit(0.06189)]).

f535(Player, Opponent, Value) :-
    tabulated([b1], Player, Value).
derivation(f535, tabulate, [f1], as_above).
measured(f535, [range(0, 0), cost(12), benefit(-0.01142)]).

f543(Player, Opponent, Value) :-
    tabulated([b1, b2], Player, Value).
derivation(f543, grow, [f533], as_above).
measured(f543, [range(0, 0), cost(12), benefit(0.005507)]).

f582(Player, Opponent, Value) :-
    tabulated([b1, b2, c2], Player, Value).
derivation(f582, grow, [f543], as_above).
measured(f582, [range(0, 0), cost(12), benefit(0.03984)]).

% ---- The predicates that discovery defined

addition(sides(Player, Opponent), step).
sides(x, o).
sides(o, x).

addition(may_blank_0(A1), step).
may_blank_0(Square) :-
    square(Square).

addition(may_span_0(A1, A2, A3, A4), step).
:- table(may_span_0/4).
may_span_0(Square, Square, Dir, Player2) :-
    state(owns(Player2, Square)), direction(Dir).
may_span_0(Begin, End, Dir, Player2) :-
    state(owns(Player2, Begin)), neighbor(Begin, Dir, Next), may_span_0(Next, End, Dir, Player2).

addition(may_flips_0(A1, A2, A3), step).
may_flips_0(Player2, Move, Square) :-
    opponent(Player2, Opponent2), may_blank_0(Move), neighbor(Move, Dir, Begin), may_span_0(Begin, Square, Dir, Opponent2), may_span_0(Square, End, Dir, Opponent2), neighbor(End, Dir, Bracket), state(owns(Player2, Bracket)).

addition(always_owns_1(Player, Square), step).
always_owns_1(Player, Square) :-
    sides(Player, Opponent), owns(Player, Square), \+ may_flips_0(Opponent, _, Square).

addition(may_blank_1(A1), step).
may_blank_1(Square) :-
    square(Square), \+ always_owns_1(_, Square).

addition(can_ever_owns_1(Player, Square), step).
can_ever_owns_1(Player, Square) :-
    sides(Player, _), owns(Player, Square).
can_ever_owns_1(Player, Square) :-
    sides(Player, _), (Player12 = Player, (Player13 = Player12, (_ = Player13, may_blank_0(Square9), Square9 = Square8), Square8 = Move8), Move8 = Square ; Player15 = Player, pass = Square, role(Player15)), square(Square).
can_ever_owns_1(Player, Square) :-
    sides(Player, _), may_flips_0(Player, _, Square).

addition(may_span_1(A1, A2, A3, A4), step).
:- table(may_span_1/4).
may_span_1(Square, Square, Dir, Player2) :-
    can_ever_owns_1(Player2, Square), direction(Dir).
may_span_1(Begin, End, Dir, Player2) :-
    can_ever_owns_1(Player2, Begin), neighbor(Begin, Dir, Next), may_span_1(Next, End, Dir, Player2).

addition(may_flips_1(A1, A2, A3), step).
may_flips_1(Player2, Move, Square) :-
    opponent(Player2, Opponent2), may_blank_1(Move), neighbor(Move, Dir, Begin), may_span_1(Begin, Square, Dir, Opponent2), may_span_1(Square, End, Dir, Opponent2), neighbor(End, Dir, Bracket), can_ever_owns_1(Player2, Bracket).

addition(always_owns_2(Player, Square), step).
always_owns_2(Player, Square) :-
    sides(Player, Opponent), owns(Player, Square), \+ may_flips_1(Opponent, _, Square).

addition(may_blank_2(A1), step).
may_blank_2(Square) :-
    square(Square), \+ always_owns_2(_, Square).

addition(can_ever_owns_2(Player, Square), step).
can_ever_owns_2(Player, Square) :-
    sides(Player, _), owns(Player, Square).
can_ever_owns_2(Player, Square) :-
    sides(Player, _), (Player12 = Player, (Player13 = Player12, (_ = Player13, may_blank_1(Square9), Square9 = Square8), Square8 = Move8), Move8 = Square ; Player15 = Player, pass = Square, role(Player15)), square(Square).
can_ever_owns_2(Player, Square) :-
    sides(Player, _), may_flips_1(Player, _, Square).

addition(may_span_2(A1, A2, A3, A4), step).
:- table(may_span_2/4).
may_span_2(Square, Square, Dir, Player2) :-
    can_ever_owns_2(Player2, Square), direction(Dir).
may_span_2(Begin, End, Dir, Player2) :-
    can_ever_owns_2(Player2, Begin), neighbor(Begin, Dir, Next), may_span_2(Next, End, Dir, Player2).

addition(may_flips_2(A1, A2, A3), step).
may_flips_2(Player2, Move, Square) :-
    opponent(Player2, Opponent2), may_blank_2(Move), neighbor(Move, Dir, Begin), may_span_2(Begin, Square, Dir, Opponent2), may_span_2(Square, End, Dir, Opponent2), neighbor(End, Dir, Bracket), can_ever_owns_2(Player2, Bracket).

addition(always_owns_3(Player, Square), step).
always_owns_3(Player, Square) :-
    sides(Player, Opponent), owns(Player, Square), \+ may_flips_2(Opponent, _, Square).

addition(may_blank_3(A1), step).
may_blank_3(Square) :-
    square(Square), \+ always_owns_3(_, Square).

addition(can_ever_owns_3(Player, Square), step).
can_ever_owns_3(Player, Square) :-
    sides(Player, _), owns(Player, Square).
can_ever_owns_3(Player, Square) :-
    sides(Player, _), (Player12 = Player, (Player13 = Player12, (_ = Player13, may_blank_2(Square9), Square9 = Square8), Square8 = Move8), Move8 = Square ; Player15 = Player, pass = Square, role(Player15)), square(Square).
can_ever_owns_3(Player, Square) :-
    sides(Player, _), may_flips_2(Player, _, Square).

addition(may_span_3(A1, A2, A3, A4), step).
:- table(may_span_3/4).
may_span_3(Square, Square, Dir, Player2) :-
    can_ever_owns_3(Player2, Square), direction(Dir).
may_span_3(Begin, End, Dir, Player2) :-
    can_ever_owns_3(Player2, Begin), neighbor(Begin, Dir, Next), may_span_3(Next, End, Dir, Player2).

addition(may_flips_3(A1, A2, A3), step).
may_flips_3(Player2, Move, Square) :-
    opponent(Player2, Opponent2), may_blank_3(Move), neighbor(Move, Dir, Begin), may_span_3(Begin, Square, Dir, Opponent2), may_span_3(Square, End, Dir, Opponent2), neighbor(End, Dir, Bracket), can_ever_owns_3(Player2, Bracket).

addition(always_owns_4(Player, Square), step).
always_owns_4(Player, Square) :-
    sides(Player, Opponent), owns(Player, Square), \+ may_flips_3(Opponent, _, Square).

addition(may_blank_4(A1), step).
may_blank_4(Square) :-
    square(Square), \+ always_owns_4(_, Square).

addition(can_ever_owns_4(Player, Square), step).
can_ever_owns_4(Player, Square) :-
    sides(Player, _), owns(Player, Square).
can_ever_owns_4(Player, Square) :-
    sides(Player, _), (Player12 = Player, (Player13 = Player12, (_ = Player13, may_blank_3(Square9), Square9 = Square8), Square8 = Move8), Move8 = Square ; Player15 = Player, pass = Square, role(Player15)), square(Square).
can_ever_owns_4(Player, Square) :-
    sides(Player, _), may_flips_3(Player, _, Square).

addition(may_span_4(A1, A2, A3, A4), step).
:- table(may_span_4/4).
may_span_4(Square, Square, Dir, Player2) :-
    can_ever_owns_4(Player2, Square), direction(Dir).
may_span_4(Begin, End, Dir, Player2) :-
    can_ever_owns_4(Player2, Begin), neighbor(Begin, Dir, Next), may_span_4(Next, End, Dir, Player2).

addition(may_flips_4(A1, A2, A3), step).
may_flips_4(Player2, Move, Square) :-
    opponent(Player2, Opponent2), may_blank_4(Move), neighbor(Move, Dir, Begin), may_span_4(Begin, Square, Dir, Opponent2), may_span_4(Square, End, Dir, Opponent2), neighbor(End, Dir, Bracket), can_ever_owns_4(Player2, Bracket).

addition(always_owns_5(Player, Square), step).
always_owns_5(Player, Square) :-
    sides(Player, Opponent), owns(Player, Square), \+ may_flips_4(Opponent, _, Square).

addition(may_blank_5(A1), step).
may_blank_5(Square) :-
    square(Square), \+ always_owns_5(_, Square).

addition(can_ever_owns_5(Player, Square), step).
can_ever_owns_5(Player, Square) :-
    sides(Player, _), owns(Player, Square).
can_ever_owns_5(Player, Square) :-
    sides(Player, _), (Player12 = Player, (Player13 = Player12, (_ = Player13, may_blank_4(Square9), Square9 = Square8), Square8 = Move8), Move8 = Square ; Player15 = Player, pass = Square, role(Player15)), square(Square).
can_ever_owns_5(Player, Square) :-
    sides(Player, _), may_flips_4(Player, _, Square).

addition(may_span_5(A1, A2, A3, A4), step).
:- table(may_span_5/4).
may_span_5(Square, Square, Dir, Player2) :-
    can_ever_owns_5(Player2, Square), direction(Dir).
may_span_5(Begin, End, Dir, Player2) :-
    can_ever_owns_5(Player2, Begin), neighbor(Begin, Dir, Next), may_span_5(Next, End, Dir, Player2).

addition(may_flips_5(A1, A2, A3), step).
may_flips_5(Player2, Move, Square) :-
    opponent(Player2, Opponent2), may_blank_5(Move), neighbor(Move, Dir, Begin), may_span_5(Begin, Square, Dir, Opponent2), may_span_5(Square, End, Dir, Opponent2), neighbor(End, Dir, Bracket), can_ever_owns_5(Player2, Bracket).

addition(always_owns_6(Player, Square), step).
always_owns_6(Player, Square) :-
    sides(Player, Opponent), owns(Player, Square), \+ may_flips_5(Opponent, _, Square).

addition(may_blank_6(A1), step).
may_blank_6(Square) :-
    square(Square), \+ always_owns_6(_, Square).

addition(can_ever_owns_6(Player, Square), step).
can_ever_owns_6(Player, Square) :-
    sides(Player, _), owns(Player, Square).
can_ever_owns_6(Player, Square) :-
    sides(Player, _), (Player12 = Player, (Player13 = Player12, (_ = Player13, may_blank_5(Square9), Square9 = Square8), Square8 = Move8), Move8 = Square ; Player15 = Player, pass = Square, role(Player15)), square(Square).
can_ever_owns_6(Player, Square) :-
    sides(Player, _), may_flips_5(Player, _, Square).

addition(may_span_6(A1, A2, A3, A4), step).
:- table(may_span_6/4).
may_span_6(Square, Square, Dir, Player2) :-
    can_ever_owns_6(Player2, Square), direction(Dir).
may_span_6(Begin, End, Dir, Player2) :-
    can_ever_owns_6(Player2, Begin), neighbor(Begin, Dir, Next), may_span_6(Next, End, Dir, Player2).

addition(may_flips_6(A1, A2, A3), step).
may_flips_6(Player2, Move, Square) :-
    opponent(Player2, Opponent2), may_blank_6(Move), neighbor(Move, Dir, Begin), may_span_6(Begin, Square, Dir, Opponent2), may_span_6(Square, End, Dir, Opponent2), neighbor(End, Dir, Bracket), can_ever_owns_6(Player2, Bracket).

addition(always_owns(Player, Square), always(owns(Player, Square))).
always_owns(Player, Square) :-
    sides(Player, Opponent), owns(Player, Square), \+ may_flips_6(Opponent, _, Square).

addition(can_ever_owns(Player, Square), can_ever(owns(Player, Square))).
can_ever_owns(Player, Square) :-
    sides(Player, _), owns(Player, Square).
can_ever_owns(Player, Square) :-
    sides(Player, _), (Player12 = Player, (Player13 = Player12, (_ = Player13, may_blank_6(Square9), Square9 = Square8), Square8 = Move8), Move8 = Square ; Player15 = Player, pass = Square, role(Player15)), square(Square).
can_ever_owns(Player, Square) :-
    sides(Player, _), may_flips_6(Player, _, Square).

addition(lone_owns(Player, Square), group(1, owns(Player, Square))).
lone_owns(Player, Square) :-
    sides(Player, _), owns(Player, Square), \+ (neighbor(Square, _, Other), owns(Player, Other)).

addition(pair_of_owns(Player, Square), group(2, owns(Player, Square))).
pair_of_owns(Player, Square) :-
    sides(Player, _), owns(Player, Square), neighbor(Square, _, Next), owns(Player, Next), \+ ((neighbor(Square, _, Other2) ; neighbor(Next, _, Other2)), owns(Player, Other2), Other2 \= Square, Other2 \= Next).

addition(trio_of_owns(Player, Square), group(3, owns(Player, Square))).
trio_of_owns(Player, Square) :-
    sides(Player, _), owns(Player, Square), neighbor(Square, _, Next2), owns(Player, Next2), (neighbor(Square, _, Next3) ; neighbor(Next2, _, Next3)), owns(Player, Next3), Next3 \= Square, Next3 \= Next2, \+ ((neighbor(Square, _, Other3) ; neighbor(Next2, _, Other3) ; neighbor(Next3, _, Other3)), owns(Player, Other3), Other3 \= Square, Other3 \= Next2, Other3 \= Next3).

addition(owns_joined_to_move(Player, Square), connected(owns(Player, Square), legal(Player, Square))).
:- table(owns_joined_to_move/2).
owns_joined_to_move(Player, Square) :-
    sides(Player, _), owns(Player, Square), legal(Player, Square).
owns_joined_to_move(Player, Square) :-
    sides(Player, _), owns_joined_to_move(Player, Next4), neighbor(Next4, _, Square), owns(Player, Square).

addition(lone_blank(Square), group(1, blank(Square))).
lone_blank(Square) :-
    blank(Square), \+ (neighbor(Square, _, Other), blank(Other)).

addition(pair_of_blank(Square), group(2, blank(Square))).
pair_of_blank(Square) :-
    blank(Square), neighbor(Square, _, Next), blank(Next), \+ ((neighbor(Square, _, Other2) ; neighbor(Next, _, Other2)), blank(Other2), Other2 \= Square, Other2 \= Next).

addition(trio_of_blank(Square), group(3, blank(Square))).
trio_of_blank(Square) :-
    blank(Square), neighbor(Square, _, Next2), blank(Next2), (neighbor(Square, _, Next3) ; neighbor(Next2, _, Next3)), blank(Next3), Next3 \= Square, Next3 \= Next2, \+ ((neighbor(Square, _, Other3) ; neighbor(Next2, _, Other3) ; neighbor(Next3, _, Other3)), blank(Other3), Other3 \= Square, Other3 \= Next2, Other3 \= Next3).

addition(blank_joined_to_move(Player, Square), connected(blank(Square), legal(Player, Square))).
:- table(blank_joined_to_move/2).
blank_joined_to_move(Player, Square) :-
    sides(Player, _), blank(Square), legal(Player, Square).
blank_joined_to_move(Player, Square) :-
    sides(Player, _), blank_joined_to_move(Player, Next4), neighbor(Next4, _, Square), blank(Square).

addition(owns_can_move_neighbor_blank(Player, Square), set).
owns_can_move_neighbor_blank(Player, Square) :-
    sides(Player, Opponent), owns(Player, Square), can_move(Opponent), neighbor(Square, _, Next), blank(Next).

addition(blank_neighbor_owns(Player, Next), set).
blank_neighbor_owns(Player, Next) :-
    sides(Player, Opponent), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next).

addition(owns_neighbor_blank(Player, Next), set).
owns_neighbor_blank(Player, Next) :-
    sides(Player, Opponent), owns(Opponent, Square), neighbor(Square, _, Next), blank(Next).

addition(owns_neighbor_blank_no_legal_move(Player, Next), set).
owns_neighbor_blank_no_legal_move(Player, Next) :-
    sides(Player, Opponent), owns(Opponent, Square), neighbor(Square, _, Next), blank(Next), \+ legal_move(Opponent, Next).

addition(bs_neighbor_blank(Player, Bracket), set).
bs_neighbor_blank(Player, Bracket) :-
    sides(Player, _), bs(Square, Bracket, Player), neighbor(Square, _, Next), blank(Next).

addition(owns_neighbor_owns(Player, Next), set).
owns_neighbor_owns(Player, Next) :-
    sides(Player, Opponent), owns(Player, Square), neighbor(Square, _, Next), owns(Opponent, Next).

addition(legal_move_neighbor_blank(Player, Next), set).
legal_move_neighbor_blank(Player, Next) :-
    sides(Player, _), legal_move(Player, Square), neighbor(Square, _, Next), blank(Next).

addition(legal_move_neighbor_owns(Player, Next), set).
legal_move_neighbor_owns(Player, Next) :-
    sides(Player, _), legal_move(Player, Square), neighbor(Square, _, Next), owns(Player, Next).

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
