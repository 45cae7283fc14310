% A Zenith model. The score for the side to move is the phase's offset plus, for each feature with
% weights, its value for that side and its value for the other side, each times its weight.
% Edit it freely: docs/models.md describes every line.

zenith_format(2).
theory('theory.pl', '4161eac8e2a8b932').

:- style_check(-singleton).
:- discontiguous((weights/3, weights/4, weighed_as/2, title/2, table_weights/2, measured/2, derivation/4, addition/2)).
:- multifile((weighed_as/2, title/2, measured/2, derivation/4)).
:- ensure_loaded(theory).

% The progress at which each phase begins, and each phase's offset.
phases([4, 11, 19, 26, 34, 41, 49, 56]).
offsets([-8.795, -9.473, -8.217, -5.345, -4.958, -6.064, -7.873, -6.885]).

% ---- The active features, by benefit

f877(Player, Opponent, Value) :-
    count([Square], flips(Player, _, Square), Value).
weighed_as(f877, map).
weights(f877, a1,
    [0.961, 0.972, 0.79, 0.735, 0.757, 0.744, 0.698, 0.671],
    [-0.665, -0.563, -0.554, -0.578, -0.653, -0.612, -0.609, -0.595]).
weights(f877, b1,
    [5.66, 6.84, 5.226, 4.497, 3.917, 3.216, 2.676, 2.255],
    [-4.646, -4.188, -2.907, -2.105, -2.223, -1.747, -1.562, -1.441]).
weights(f877, c1,
    [1.189, 1.238, 1.321, 1.328, 1.391, 1.483, 1.258, 0.918],
    [-0.288, 0.068, -0.692, -0.918, -1.12, -1.169, -0.985, -0.822]).
weights(f877, d1,
    [1.661, 1.258, 1.084, 0.986, 0.88, 0.71, 0.664, 0.731],
    [-0.684, -0.503, -0.339, -0.473, -0.457, -0.474, -0.563, -0.62]).
weights(f877, b2,
    [0.934, 0.307, 0.282, 0.343, 0.53, 0.475, 0.491, 0.787],
    [-0.732, -0.472, -0.428, -0.915, -1.166, -1.006, -1.047, -1.252]).
weights(f877, c2,
    [-0.105, -0.007, -0.133, -0.049, 0.073, 0.189, 0.211, 0.159],
    [-0.173, -0.074, -0.259, -0.329, -0.397, -0.428, -0.334, -0.278]).
weights(f877, d2,
    [-0.244, -0.196, -0.001, 0.092, 0.117, 0.091, 0.123, 0.23],
    [0.04, -0.146, -0.274, -0.385, -0.324, -0.227, -0.196, -0.231]).
weights(f877, c3,
    [0.163, 0.005, 0.024, 0.105, 0.27, 0.417, 0.418, 0.234],
    [0.054, 0.049, -0.112, -0.166, -0.398, -0.442, -0.424, -0.034]).
weights(f877, d3,
    [0.172, 0.127, 0.196, 0.133, 0.342, 0.52, 0.754, 0.959],
    [-0.043, -0.166, -0.286, -0.336, -0.367, -0.438, -0.606, -0.77]).
weights(f877, d4,
    [0.177, 0.142, -0.097, -0.082, 0.048, 0.34, 0.382, 0.442],
    [-0.176, -0.195, -0.239, -0.157, -0.079, -0.193, -0.371, -0.505]).
derivation(f877, map, [form(f176, 3)], as_above).
measured(f877, [range(0, 31), cost(467), benefit(2.663)]).

f1178(Player, Opponent, Value) :-
    count([Next],
          (legal_move(Opponent, Square),
           neighbor(Square, _, Next),
           owns(Player, Next)),
          Value).
weighed_as(f1178, map).
weights(f1178, a1,
    [4.09, 4.198, 3.073, 1.574, 0.352, 0.307, 0.251, 0.068],
    [-4.094, -3.838, -2.22, -0.938, 0.145, 0.102, 0.011, 0.041]).
weights(f1178, b1,
    [-0.62, -0.235, 0.103, -0.411, -0.61, -0.773, -0.728, -0.885],
    [0.578, 0.5, 0.21, 0.536, 0.787, 0.935, 0.955, 1.006]).
weights(f1178, c1,
    [0.119, 0.131, -0.199, -0.45, -0.566, -0.545, -0.439, -0.385],
    [0.018, 0.033, 0.201, 0.447, 0.61, 0.627, 0.415, 0.343]).
weights(f1178, d1,
    [-0.174, -0.052, -0.403, -0.427, -0.309, -0.378, -0.418, -0.414],
    [0.593, 0.427, 0.518, 0.535, 0.419, 0.428, 0.379, 0.457]).
weights(f1178, b2,
    [-1.954, -1.573, -0.925, -0.792, -1.02, -1.354, -1.288, -1.332],
    [2.148, 1.789, 0.929, 0.795, 0.868, 0.917, 0.834, 0.925]).
weights(f1178, c2,
    [-0.847, -0.777, -0.691, -0.439, -0.214, -0.009, -0.078, -0.082],
    [0.842, 0.755, 0.602, 0.435, 0.207, 0.015, 0.151, 0.184]).
weights(f1178, d2,
    [-0.952, -0.925, -0.966, -1.186, -1.33, -1.298, -1.081, -0.845],
    [0.765, 0.9, 0.972, 0.996, 1.097, 1.115, 0.964, 0.735]).
weights(f1178, c3,
    [-0.48, -0.379, -0.372, -0.446, -0.487, -0.698, -0.868, -1.002],
    [0.479, 0.452, 0.264, 0.227, 0.198, 0.251, 0.337, 0.41]).
weights(f1178, d3,
    [-0.656, -0.756, -0.899, -0.986, -1.098, -1.061, -0.968, -0.886],
    [0.551, 0.62, 0.732, 0.715, 0.688, 0.653, 0.642, 0.553]).
weights(f1178, d4,
    [-1.098, -1.091, -1.115, -1.119, -1.015, -0.844, -0.913, -0.921],
    [0.512, 0.9, 0.843, 0.742, 0.47, 0.526, 0.596, 0.703]).
derivation(f1178, map, [form(f515, 2)], as_above).
measured(f1178, [range(0, 29), cost(19), benefit(2.255)]).

f1177(Player, Opponent, Value) :-
    count([Square], owns(Player, Square), Value).
weighed_as(f1177, map).
weights(f1177, a1,
    [6.698, 6.525, 5.741, 4.798, 4.129, 3.464, 2.569, 1.886],
    [-7.416, -7.081, -6.036, -4.983, -4.149, -3.443, -2.456, -1.775]).
weights(f1177, b1,
    [-0.808, -0.885, -0.521, -0.155, 0.132, 0.352, 0.654, 0.662],
    [0.474, 0.683, 0.541, 0.27, -0.037, -0.234, -0.464, -0.496]).
weights(f1177, c1,
    [-0.01, -0.038, -0.014, 0.014, 0.023, -0.034, -0.209, -0.238],
    [-0.197, 0.081, 0.25, 0.241, 0.211, 0.221, 0.355, 0.432]).
weights(f1177, d1,
    [0.064, -0.072, -0.095, -0.205, -0.216, -0.069, 0.122, 0.125],
    [-0.291, -0.047, 0.204, 0.312, 0.338, 0.33, 0.37, 0.208]).
weights(f1177, b2,
    [-2.392, -2.786, -2.172, -1.17, -0.31, 0.144, 0.294, 0.151],
    [2.323, 2.892, 2.431, 1.522, 0.582, 0.114, 0.027, -0.003]).
weights(f1177, c2,
    [-0.825, -0.616, -0.322, -0.158, -0.128, -0.131, -0.053, 0.002],
    [0.765, 0.728, 0.66, 0.478, 0.372, 0.326, 0.283, 0.17]).
weights(f1177, d2,
    [-0.647, -0.39, 0.047, 0.247, 0.43, 0.646, 0.904, 0.957],
    [0.604, 0.626, 0.486, 0.259, 0.046, -0.15, -0.354, -0.585]).
weights(f1177, c3,
    [-0.327, -0.189, -0.119, -0.212, -0.137, -0.061, 0.245, 0.4],
    [0.312, 0.264, 0.483, 0.556, 0.513, 0.247, -0.113, -0.358]).
weights(f1177, d3,
    [-0.107, -0.013, 0.105, 0.191, 0.33, 0.641, 0.783, 0.928],
    [0.317, 0.343, 0.355, 0.358, 0.092, -0.15, -0.539, -0.744]).
weights(f1177, d4,
    [-0.272, -0.187, -0.199, -0.286, -0.397, -0.208, 0.04, 0.299],
    [0.126, 0.19, 0.402, 0.522, 0.62, 0.43, 0.202, -0.127]).
derivation(f1177, map, [f5], as_above).
measured(f1177, [range(1, 55), cost(9), benefit(1.921)]).

f1058(Player, Opponent, Value) :-
    count([Next], (owns(Opponent, Square), neighbor(Square, _, Next), blank(Next)), Value).
weighed_as(f1058, map).
weights(f1058, a1,
    [4.974, 4.005, 3.217, 2.278, 1.765, 1.421, 1.312, 1.368],
    [-4.323, -3.456, -3.008, -2.017, -1.411, -1.099, -0.931, -0.929]).
weights(f1058, b1,
    [-0.327, -0.319, -0.202, -0.011, 0.09, 0.163, 0.126, 0.166],
    [0.299, 0.282, 0.195, 0.014, -0.007, -0.071, -0.003, 0.053]).
weights(f1058, c1,
    [0.745, 0.622, 0.443, 0.477, 0.672, 0.619, 0.566, 0.641],
    [-0.45, -0.321, -0.202, -0.267, -0.477, -0.396, -0.427, -0.523]).
weights(f1058, d1,
    [0.653, 0.714, 0.759, 0.782, 0.716, 0.741, 0.688, 0.592],
    [-0.553, -0.618, -0.65, -0.631, -0.492, -0.569, -0.526, -0.496]).
weights(f1058, b2,
    [0.383, 0.665, 0.88, 0.861, 0.811, 0.674, 0.703, 0.705],
    [-0.47, -0.506, -0.697, -0.701, -0.717, -0.575, -0.517, -0.611]).
weights(f1058, c2,
    [0.187, 0.373, 0.301, 0.472, 0.579, 0.675, 0.891, 0.784],
    [-0.276, -0.308, -0.271, -0.371, -0.456, -0.552, -0.759, -0.666]).
weights(f1058, d2,
    [0.722, 0.691, 0.69, 0.601, 0.703, 0.813, 0.545, 0.526],
    [-0.345, -0.531, -0.525, -0.439, -0.455, -0.564, -0.351, -0.319]).
weights(f1058, c3,
    [0.208, 0.076, 0.467, 0.841, 0.9, 0.74, 0.967, 0.873],
    [0.143, 0.061, -0.375, -0.785, -0.934, -0.866, -1.15, -0.815]).
weights(f1058, d3,
    [-0.185, 0.258, 0.607, 1.059, 1.343, 1.359, 1.257, 1.345],
    [0.478, -0.057, -0.508, -0.928, -1.182, -1.389, -1.156, -1.227]).
weights(f1058, d4,
    [0.736, 0.708, 0.716, 0.736, 0.758, 0.72, 0.706, 0.7],
    [-0.55, -0.545, -0.604, -0.612, -0.613, -0.608, -0.582, -0.553]).
derivation(f1058, map, [form(f195, 3)], as_above).
measured(f1058, [range(0, 34), cost(21), benefit(1.903)]).

f1115(Player, Opponent, Value) :-
    count([Square], legal_move(Player, Square), Value).
weighed_as(f1115, map).
weights(f1115, a1,
    [0.536, 1.415, 2.771, 3.699, 3.394, 3.024, 2.798, 2.268],
    [-1.265, -1.574, -2.557, -2.981, -2.529, -2.197, -1.875, -1.45]).
weights(f1115, b1,
    [-0.325, -0.174, 0.1, 0.327, 0.401, 0.42, 0.494, 0.514],
    [-0.001, -0.091, -0.194, -0.301, -0.423, -0.348, -0.255, -0.165]).
weights(f1115, c1,
    [0.599, 0.627, 0.632, 0.677, 0.581, 0.588, 0.547, 0.704],
    [-0.349, -0.398, -0.439, -0.478, -0.337, -0.31, -0.159, -0.184]).
weights(f1115, d1,
    [-0.042, 0.253, 0.454, 0.515, 0.645, 0.706, 0.882, 0.945],
    [0.075, -0.047, -0.297, -0.316, -0.337, -0.227, -0.285, -0.275]).
weights(f1115, b2,
    [0.048, 0.082, 0.14, 0.197, 0.24, 0.39, 0.638, 0.904],
    [0.06, -0.136, -0.129, -0.176, -0.207, -0.286, -0.426, -0.627]).
weights(f1115, c2,
    [0.685, 0.637, 0.766, 0.847, 0.92, 1.093, 1.506, 1.986],
    [-0.162, -0.368, -0.534, -0.59, -0.615, -0.701, -1.017, -1.395]).
weights(f1115, d2,
    [0.137, 0.428, 0.604, 0.853, 1.074, 1.217, 1.449, 1.556],
    [-0.195, -0.064, -0.223, -0.462, -0.592, -0.649, -0.8, -0.932]).
weights(f1115, c3,
    [1.782, 1.219, 1.182, 1.304, 1.839, 2.283, 2.401, 2.463],
    [-0.488, -0.508, -0.61, -0.611, -0.974, -1.589, -1.614, -1.945]).
weights(f1115, d3,
    [2.034, 1.55, 1.469, 1.673, 1.864, 2.116, 2.015, 2.08],
    [-0.275, -0.369, -0.51, -0.833, -1.076, -1.344, -1.594, -1.638]).
weights(f1115, d4,
    [0.545, 0.604, 0.812, 1.009, 1.096, 1.184, 1.273, 1.342],
    [-0.26, -0.356, -0.549, -0.675, -0.709, -0.765, -0.802, -0.861]).
derivation(f1115, map, [f4], as_above).
measured(f1115, [range(0, 21), cost(9), benefit(1.789)]).

f583(Player, Opponent, Value) :-
    tabulated([a1, b1, b2], Player, Value).
table_weights(f583, 'tables-5bc3d6ce.bin').
derivation(f583, grow, [f543], as_above).
measured(f583, [range(-26.4, 26), cost(12), benefit(1.625)]).

f1114(Player, Opponent, Value) :-
    count([Square], (lone_blank(Square), legal_move(Player, Square)), Value).
weighed_as(f1114, map).
weights(f1114, a1,
    [2.049, 3.479, 3.875, 4.603, 5.306, 4.853, 5.02, 4.712],
    [-2.027, -3.376, -2.79, -3.264, -4.111, -3.603, -3.338, -2.878]).
weights(f1114, b1,
    [1.305, 2.884, 6.572, 7.296, 7.002, 6.372, 6.538, 6.574],
    [-1.298, -2.638, -5.058, -5.073, -4.866, -4.129, -4.006, -3.712]).
weights(f1114, c1,
    [1.501, 2.256, 2.631, 2.287, 2.397, 2.746, 3.11, 3.023],
    [-1.497, -2.157, -1.743, -1.445, -1.462, -1.862, -2.008, -1.657]).
weights(f1114, d1,
    [1.443, 1.724, 1.912, 1.943, 2.135, 2.332, 2.478, 2.313],
    [-1.305, -1.43, -1.494, -1.469, -1.735, -1.825, -1.948, -1.686]).
weights(f1114, b2,
    [1.369, 2.305, 2.982, 2.901, 2.732, 4.108, 5.243, 5.157],
    [-1.314, -2.064, -2.004, -1.543, -1.342, -2.28, -3.071, -2.487]).
weights(f1114, c2,
    [1.69, 3.233, 2.313, 1.41, 0.352, 2.011, 2.401, 1.886],
    [-1.64, -3.009, -1.443, -0.325, 0.75, -0.887, -1.386, -0.654]).
weights(f1114, d2,
    [1.146, 1.481, 0.973, 1.478, 1.704, 1.55, 1.591, 1.491],
    [-1.1, -1.279, -0.351, -0.147, -0.707, -1.022, -0.91, -0.697]).
weights(f1114, c3,
    [1.384, 2.369, 2.746, 2.236, 2.606, 2.548, 2.544, 2.095],
    [-1.332, -2.154, -1.808, -0.784, -1.462, -1.314, -1.311, -0.844]).
weights(f1114, d3,
    [1.715, 2.752, 3.25, 1.575, 0.772, 0.128, -0.543, 1.581],
    [-1.594, -2.272, -2.089, -0.422, -0.097, 0.439, 1.33, -0.339]).
weights(f1114, d4,
    [1.36, 2.248, 2.725, 2.573, 2.501, 2.665, 2.838, 2.883],
    [-1.311, -2.038, -1.878, -1.447, -1.503, -1.648, -1.665, -1.495]).
derivation(f1114, map, [form(f512, 2)], as_above).
measured(f1114, [range(0, 7), cost(23), benefit(1.349)]).

f1059(Player, Opponent, Value) :-
    count([End],
          (blank(Square),
           neighbor(Square, Dir, Next),
           span(Next, End, Dir, Opponent)),
          Value).
weighed_as(f1059, map).
weights(f1059, a1,
    [-7.222, -6.94, -6.098, -4.697, -3.344, -2.257, -1.889, -1.719],
    [6.584, 6.429, 5.522, 4.6, 3.311, 2.297, 1.913, 1.623]).
weights(f1059, b1,
    [0.395, 0.273, -0.115, -0.315, -0.52, -0.639, -0.692, -0.727],
    [-0.573, -0.338, -0.176, -0.076, 0.164, 0.225, 0.145, 0.29]).
weights(f1059, c1,
    [-0.347, -0.278, -0.338, -0.355, -0.207, -0.116, 0.114, 0.217],
    [0.225, 0.29, 0.249, 0.183, 0.057, 0.02, -0.028, -0.159]).
weights(f1059, d1,
    [-0.333, -0.269, -0.393, -0.513, -0.544, -0.463, -0.466, -0.444],
    [0.218, 0.232, 0.336, 0.447, 0.505, 0.482, 0.477, 0.508]).
weights(f1059, b2,
    [2.211, 2.403, 1.304, 0.055, -0.512, -0.641, -0.616, -0.693],
    [-2.176, -2.23, -1.249, -0.112, 0.522, 0.699, 0.561, 0.607]).
weights(f1059, c2,
    [0.789, 0.707, 0.571, 0.442, 0.318, 0.351, 0.261, 0.246],
    [-0.812, -0.704, -0.618, -0.513, -0.351, -0.346, -0.311, -0.252]).
weights(f1059, d2,
    [0.611, 0.598, 0.381, 0.35, 0.357, 0.387, 0.393, 0.459],
    [-0.627, -0.482, -0.374, -0.293, -0.325, -0.371, -0.406, -0.447]).
weights(f1059, c3,
    [0.265, 0.128, 0.124, 0.144, 0.085, 0.018, 0.228, 0.307],
    [-0.196, -0.028, 0.106, 0.054, 0.1, 0.246, 0.172, -0.029]).
weights(f1059, d3,
    [0.274, 0.206, 0.058, 0.061, -0.029, 0.011, -0.095, -0.15],
    [-0.041, 0.067, 0.043, 0.039, -0.044, -0.143, -0.093, -0.005]).
weights(f1059, d4,
    [0.111, 0.149, 0.24, 0.119, -0.161, -0.357, -0.224, -0.027],
    [-0.233, -0.086, 0.045, 0.179, 0.18, 0.254, 0.171, 0.062]).
derivation(f1059, map, [f419], as_above).
measured(f1059, [range(0, 41), cost(267), benefit(1.331)]).

f697(Player, Opponent, Value) :-
    tabulated([b1, c1, d1, e1], Player, Value).
table_weights(f697, 'tables-5bc3d6ce.bin').
derivation(f697, grow, [f636], as_above).
measured(f697, [range(-18.4, 18), cost(12), benefit(1.113)]).

f689(Player, Opponent, Value) :-
    tabulated([b1, c1, b2, c2], Player, Value).
table_weights(f689, 'tables-5bc3d6ce.bin').
derivation(f689, grow, [f582], as_above).
measured(f689, [range(-17.6, 18.4), cost(12), benefit(1.093)]).

f1113(Player, Opponent, Value) :-
    count([Bracket], bs(_, Bracket, Player), Value).
weighed_as(f1113, map).
weights(f1113, a1,
    [1.372, 1.207, 2.282, 1.51, 1.299, 1.599, 2.118, 2.524],
    [-1.903, -2.091, -3.29, -2.704, -2.038, -2.303, -2.497, -2.464]).
weights(f1113, b1,
    [1.727, 2.292, 1.588, 1.037, 0.166, 0.233, 0.252, 0.44],
    [-1.479, -1.589, -1.333, -0.917, -0.002, 0.009, 0.03, -0.089]).
weights(f1113, c1,
    [0.064, 0.22, 0.086, -0.114, -0.292, -0.339, -0.328, -0.442],
    [-0.066, -0.132, -0.162, 0.035, 0.278, 0.358, 0.327, 0.379]).
weights(f1113, d1,
    [0.073, 0.005, -0.101, -0.073, -0.058, -0.273, -0.364, -0.316],
    [-0.413, -0.338, -0.146, -0.022, 0.06, 0.276, 0.341, 0.443]).
weights(f1113, b2,
    [-1.674, -1.288, -1.399, -1.719, -1.721, -1.377, -0.791, -0.196],
    [1.767, 0.846, 0.993, 1.235, 1.496, 1.271, 0.657, 0.162]).
weights(f1113, c2,
    [0.521, -0.024, -0.37, -0.709, -0.805, -0.728, -0.756, -0.761],
    [-0.572, -0.214, 0.028, 0.346, 0.544, 0.533, 0.619, 0.599]).
weights(f1113, d2,
    [0.216, -0.007, -0.316, -0.492, -0.502, -0.589, -0.79, -0.797],
    [-0.286, -0.302, -0.031, 0.245, 0.352, 0.497, 0.634, 0.627]).
weights(f1113, c3,
    [0.366, -0.251, -0.311, -0.165, -0.036, -0.134, -0.146, -0.148],
    [-0.059, -0.06, -0.026, -0.155, -0.219, -0.103, -0.061, -0.039]).
weights(f1113, d3,
    [0.296, 0.04, -0.149, -0.24, -0.192, -0.163, -0.184, -0.214],
    [-0.481, -0.31, -0.212, -0.086, -0.074, -0.113, -0.092, -0.088]).
weights(f1113, d4,
    [0.209, 0.141, 0.104, 0.049, 0.089, 0.03, 0.037, 0.081],
    [-1.3, -0.827, -0.586, -0.376, -0.386, -0.4, -0.426, -0.411]).
derivation(f1113, map, [f45], as_above).
measured(f1113, [range(0, 18), cost(323), benefit(1.062)]).

f1179(Player, Opponent, Value) :-
    count([Square], blank_joined_to_move(Player, Square), Value).
weighed_as(f1179, curve).
weights(f1179, 0,
    [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0],
    [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]).
weights(f1179, 1,
    [-1.503, -2.363, -2.079, -2.134, -2.539, -2.131, -1.998, -1.962],
    [1.482, 2.065, 1.493, 1.006, 1.248, 0.701, 0.65, 0.409]).
weights(f1179, 2,
    [-2.856, -4.293, -4.123, -4.462, -4.599, -4.024, -3.763, -3.99],
    [2.852, 3.788, 3.024, 2.413, 2.331, 1.666, 1.693, 1.237]).
weights(f1179, 3,
    [-3.804, -5.613, -5.396, -5.337, -5.0, -4.641, -4.04, -4.136],
    [3.843, 4.954, 3.976, 2.756, 2.203, 1.777, 1.768, 1.109]).
weights(f1179, 4,
    [-4.752, -6.934, -6.67, -6.211, -5.402, -5.258, -4.317, -4.282],
    [4.834, 6.12, 4.929, 3.099, 2.075, 1.889, 1.844, 0.98]).
weights(f1179, 5,
    [-4.683, -6.405, -6.181, -6.088, -5.544, -5.422, -4.301, -4.081],
    [4.826, 5.533, 4.499, 3.091, 2.245, 2.063, 1.807, 0.834]).
weights(f1179, 6,
    [-4.613, -5.876, -5.693, -5.964, -5.687, -5.585, -4.284, -3.879],
    [4.818, 4.946, 4.07, 3.082, 2.415, 2.236, 1.77, 0.688]).
weights(f1179, 7,
    [-4.544, -5.347, -5.205, -5.841, -5.829, -5.749, -4.268, -3.678],
    [4.811, 4.359, 3.641, 3.074, 2.585, 2.41, 1.733, 0.542]).
weights(f1179, 8,
    [-4.475, -4.819, -4.717, -5.717, -5.971, -5.912, -4.252, -3.476],
    [4.803, 3.772, 3.211, 3.065, 2.755, 2.583, 1.695, 0.396]).
weights(f1179, 9,
    [-4.254, -4.962, -4.782, -5.829, -5.919, -5.7, -3.835, -2.893],
    [4.68, 3.999, 3.363, 3.095, 2.7, 2.355, 1.253, -0.241]).
weights(f1179, 10,
    [-4.034, -5.106, -4.846, -5.94, -5.866, -5.489, -3.418, -2.309],
    [4.557, 4.226, 3.515, 3.125, 2.645, 2.128, 0.81, -0.877]).
weights(f1179, 11,
    [-3.813, -5.249, -4.911, -6.051, -5.814, -5.277, -3.001, -1.725],
    [4.434, 4.454, 3.666, 3.156, 2.59, 1.9, 0.368, -1.514]).
weights(f1179, 12,
    [-3.592, -5.393, -4.975, -6.163, -5.762, -5.065, -2.583, -1.142],
    [4.311, 4.681, 3.818, 3.186, 2.535, 1.672, -0.075, -2.151]).
weights(f1179, 13,
    [-3.371, -5.536, -5.04, -6.274, -5.71, -4.854, -2.166, -0.558],
    [4.188, 4.908, 3.97, 3.216, 2.48, 1.445, -0.518, -2.788]).
weights(f1179, 14,
    [-3.15, -5.68, -5.104, -6.386, -5.657, -4.642, -1.749, 0.025],
    [4.065, 5.136, 4.121, 3.246, 2.425, 1.217, -0.96, -3.425]).
weights(f1179, 15,
    [-2.929, -5.823, -5.169, -6.497, -5.605, -4.43, -1.332, 0.609],
    [3.943, 5.363, 4.273, 3.277, 2.37, 0.989, -1.403, -4.062]).
weights(f1179, 16,
    [-2.709, -5.967, -5.234, -6.609, -5.553, -4.218, -0.915, 1.192],
    [3.82, 5.59, 4.425, 3.307, 2.315, 0.762, -1.846, -4.699]).
weights(f1179, 17,
    [-2.679, -5.831, -5.022, -6.415, -5.311, -3.833, -0.381, 1.786],
    [3.762, 5.436, 4.242, 3.145, 2.086, 0.393, -2.375, -5.29]).
weights(f1179, 18,
    [-2.65, -5.694, -4.809, -6.222, -5.07, -3.448, 0.153, 2.379],
    [3.704, 5.281, 4.059, 2.983, 1.856, 0.024, -2.905, -5.881]).
weights(f1179, 19,
    [-2.621, -5.558, -4.597, -6.029, -4.828, -3.063, 0.687, 2.972],
    [3.646, 5.126, 3.877, 2.822, 1.626, -0.346, -3.435, -6.472]).
weights(f1179, 20,
    [-2.592, -5.422, -4.385, -5.836, -4.587, -2.677, 1.221, 3.565],
    [3.588, 4.971, 3.694, 2.66, 1.397, -0.715, -3.965, -7.062]).
weights(f1179, 21,
    [-2.563, -5.286, -4.173, -5.642, -4.345, -2.292, 1.756, 4.158],
    [3.53, 4.816, 3.511, 2.498, 1.167, -1.084, -4.494, -7.653]).
weights(f1179, 22,
    [-2.534, -5.15, -3.961, -5.449, -4.104, -1.907, 2.29, 4.752],
    [3.472, 4.662, 3.328, 2.337, 0.937, -1.453, -5.024, -8.244]).
weights(f1179, 23,
    [-2.504, -5.014, -3.749, -5.256, -3.862, -1.522, 2.824, 5.345],
    [3.414, 4.507, 3.145, 2.175, 0.708, -1.822, -5.554, -8.835]).
weights(f1179, 24,
    [-2.475, -4.878, -3.537, -5.063, -3.621, -1.136, 3.358, 5.938],
    [3.356, 4.352, 2.962, 2.013, 0.478, -2.191, -6.084, -9.426]).
weights(f1179, 25,
    [-2.446, -4.742, -3.325, -4.87, -3.379, -0.751, 3.892, 6.531],
    [3.298, 4.197, 2.78, 1.852, 0.248, -2.56, -6.613, -10.017]).
weights(f1179, 26,
    [-2.417, -4.606, -3.113, -4.676, -3.138, -0.366, 4.426, 7.125],
    [3.24, 4.043, 2.597, 1.69, 0.019, -2.929, -7.143, -10.608]).
weights(f1179, 27,
    [-2.388, -4.47, -2.901, -4.483, -2.896, 0.019, 4.961, 7.718],
    [3.182, 3.888, 2.414, 1.528, -0.211, -3.298, -7.673, -11.198]).
weights(f1179, 28,
    [-2.358, -4.334, -2.689, -4.29, -2.655, 0.405, 5.495, 8.311],
    [3.124, 3.733, 2.231, 1.367, -0.441, -3.668, -8.203, -11.789]).
weights(f1179, 29,
    [-2.329, -4.197, -2.476, -4.097, -2.413, 0.79, 6.029, 8.904],
    [3.066, 3.578, 2.048, 1.205, -0.67, -4.037, -8.732, -12.38]).
weights(f1179, 30,
    [-2.3, -4.061, -2.264, -3.903, -2.172, 1.175, 6.563, 9.497],
    [3.008, 3.424, 1.866, 1.043, -0.9, -4.406, -9.262, -12.971]).
weights(f1179, 31,
    [-2.271, -3.925, -2.052, -3.71, -1.93, 1.56, 7.097, 10.091],
    [2.95, 3.269, 1.683, 0.881, -1.129, -4.775, -9.792, -13.562]).
weights(f1179, 32,
    [-2.242, -3.789, -1.84, -3.517, -1.689, 1.946, 7.632, 10.684],
    [2.892, 3.114, 1.5, 0.72, -1.359, -5.144, -10.322, -14.153]).
weights(f1179, 33,
    [-2.143, -3.655, -1.716, -3.375, -1.429, 2.33, 8.12, 11.3],
    [2.864, 3.08, 1.408, 0.575, -1.631, -5.526, -10.794, -14.766]).
weights(f1179, 34,
    [-2.044, -3.521, -1.592, -3.233, -1.169, 2.715, 8.609, 11.916],
    [2.836, 3.045, 1.315, 0.43, -1.903, -5.909, -11.266, -15.379]).
weights(f1179, 35,
    [-1.944, -3.388, -1.468, -3.091, -0.91, 3.1, 9.097, 12.532],
    [2.808, 3.011, 1.223, 0.285, -2.175, -6.291, -11.738, -15.992]).
weights(f1179, 36,
    [-1.845, -3.254, -1.343, -2.949, -0.65, 3.485, 9.586, 13.148],
    [2.78, 2.977, 1.131, 0.14, -2.447, -6.673, -12.21, -16.606]).
weights(f1179, 37,
    [-1.746, -3.12, -1.219, -2.807, -0.391, 3.87, 10.074, 13.764],
    [2.751, 2.942, 1.038, -0.004, -2.719, -7.056, -12.682, -17.219]).
weights(f1179, 38,
    [-1.647, -2.986, -1.095, -2.665, -0.131, 4.254, 10.563, 14.38],
    [2.723, 2.908, 0.946, -0.149, -2.991, -7.438, -13.155, -17.832]).
weights(f1179, 39,
    [-1.548, -2.852, -0.971, -2.523, 0.128, 4.639, 11.052, 14.996],
    [2.695, 2.873, 0.854, -0.294, -3.262, -7.821, -13.627, -18.446]).
weights(f1179, 40,
    [-1.449, -2.718, -0.846, -2.381, 0.388, 5.024, 11.54, 15.612],
    [2.667, 2.839, 0.761, -0.439, -3.534, -8.203, -14.099, -19.059]).
weights(f1179, 41,
    [-1.35, -2.584, -0.722, -2.239, 0.647, 5.409, 12.029, 16.228],
    [2.639, 2.805, 0.669, -0.584, -3.806, -8.585, -14.571, -19.672]).
weights(f1179, 42,
    [-1.251, -2.45, -0.598, -2.097, 0.907, 5.794, 12.517, 16.844],
    [2.611, 2.77, 0.576, -0.729, -4.078, -8.968, -15.043, -20.285]).
weights(f1179, 43,
    [-1.151, -2.316, -0.474, -1.955, 1.166, 6.178, 13.006, 17.46],
    [2.583, 2.736, 0.484, -0.873, -4.35, -9.35, -15.515, -20.899]).
weights(f1179, 44,
    [-1.052, -2.183, -0.35, -1.813, 1.426, 6.563, 13.494, 18.077],
    [2.555, 2.702, 0.392, -1.018, -4.622, -9.732, -15.987, -21.512]).
weights(f1179, 45,
    [-0.953, -2.049, -0.225, -1.671, 1.685, 6.948, 13.983, 18.693],
    [2.527, 2.667, 0.299, -1.163, -4.894, -10.115, -16.46, -22.125]).
weights(f1179, 46,
    [-0.854, -1.915, -0.101, -1.529, 1.945, 7.333, 14.472, 19.309],
    [2.499, 2.633, 0.207, -1.308, -5.166, -10.497, -16.932, -22.738]).
weights(f1179, 47,
    [-0.755, -1.781, 0.023, -1.387, 2.205, 7.717, 14.96, 19.925],
    [2.471, 2.599, 0.115, -1.453, -5.438, -10.879, -17.404, -23.352]).
weights(f1179, 48,
    [-0.656, -1.647, 0.147, -1.245, 2.464, 8.102, 15.449, 20.541],
    [2.443, 2.564, 0.022, -1.598, -5.71, -11.262, -17.876, -23.965]).
weights(f1179, 49,
    [-0.557, -1.513, 0.272, -1.102, 2.724, 8.487, 15.937, 21.157],
    [2.415, 2.53, -0.07, -1.743, -5.982, -11.644, -18.348, -24.578]).
weights(f1179, 50,
    [-0.458, -1.379, 0.396, -0.96, 2.983, 8.872, 16.426, 21.773],
    [2.387, 2.495, -0.162, -1.887, -6.253, -12.026, -18.82, -25.191]).
weights(f1179, 51,
    [-0.358, -1.245, 0.52, -0.818, 3.243, 9.257, 16.914, 22.389],
    [2.359, 2.461, -0.255, -2.032, -6.525, -12.409, -19.293, -25.805]).
weights(f1179, 52,
    [-0.259, -1.111, 0.644, -0.676, 3.502, 9.641, 17.403, 23.005],
    [2.331, 2.427, -0.347, -2.177, -6.797, -12.791, -19.765, -26.418]).
weights(f1179, 53,
    [-0.16, -0.978, 0.769, -0.534, 3.762, 10.026, 17.892, 23.621],
    [2.303, 2.392, -0.44, -2.322, -7.069, -13.174, -20.237, -27.031]).
weights(f1179, 54,
    [-0.061, -0.844, 0.893, -0.392, 4.021, 10.411, 18.38, 24.237],
    [2.275, 2.358, -0.532, -2.467, -7.341, -13.556, -20.709, -27.645]).
weights(f1179, 55,
    [0.038, -0.71, 1.017, -0.25, 4.281, 10.796, 18.869, 24.853],
    [2.247, 2.324, -0.624, -2.612, -7.613, -13.938, -21.181, -28.258]).
weights(f1179, 56,
    [0.137, -0.576, 1.141, -0.108, 4.54, 11.181, 19.357, 25.469],
    [2.219, 2.289, -0.717, -2.756, -7.885, -14.321, -21.653, -28.871]).
weights(f1179, 57,
    [0.236, -0.442, 1.265, 0.034, 4.8, 11.565, 19.846, 26.085],
    [2.191, 2.255, -0.809, -2.901, -8.157, -14.703, -22.126, -29.484]).
weights(f1179, 58,
    [0.335, -0.308, 1.39, 0.176, 5.059, 11.95, 20.335, 26.701],
    [2.163, 2.221, -0.901, -3.046, -8.429, -15.085, -22.598, -30.098]).
weights(f1179, 59,
    [0.435, -0.174, 1.514, 0.318, 5.319, 12.335, 20.823, 27.317],
    [2.135, 2.186, -0.994, -3.191, -8.701, -15.468, -23.07, -30.711]).
weights(f1179, 60,
    [0.534, -0.04, 1.638, 0.46, 5.579, 12.72, 21.312, 27.933],
    [2.107, 2.152, -1.086, -3.336, -8.973, -15.85, -23.542, -31.324]).
weights(f1179, 61,
    [0.633, 0.094, 1.762, 0.602, 5.838, 13.105, 21.8, 28.55],
    [2.079, 2.117, -1.178, -3.481, -9.244, -16.232, -24.014, -31.937]).
weights(f1179, 62,
    [0.732, 0.228, 1.887, 0.744, 6.098, 13.489, 22.289, 29.166],
    [2.051, 2.083, -1.271, -3.625, -9.516, -16.615, -24.486, -32.551]).
weights(f1179, 63,
    [0.831, 0.361, 2.011, 0.886, 6.357, 13.874, 22.777, 29.782],
    [2.023, 2.049, -1.363, -3.77, -9.788, -16.997, -24.958, -33.164]).
weights(f1179, 64,
    [0.93, 0.495, 2.135, 1.028, 6.617, 14.259, 23.266, 30.398],
    [1.995, 2.014, -1.456, -3.915, -10.06, -17.379, -25.431, -33.777]).
derivation(f1179, curve, [f502], as_above).
measured(f1179, [range(0, 60), cost(99), benefit(0.9328)]).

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
derivation(f4, beside, [f4, f5], (count([Square], (legal_move(Player, Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
measured(f4, [range(0, 21), cost(9), benefit(0.1166), known_as('MOVES'), more_derivations(349)]).

f5(Player, Opponent, Value) :-
    count([Square], owns(Player, Square), Value).
derivation(f5, goal, [], as_above).
measured(f5, [range(1, 55), cost(9), benefit(0.3518), known_as(discs), more_derivations(146)]).

f6(Player, Opponent, Value) :-
    count([Square], blank(Square), Value).
derivation(f6, goal, [], as_above).
measured(f6, [range(0, 60), cost(11), benefit(0), more_derivations(83)]).

f18(Player, Opponent, Value) :-
    count([Square],
          (legal(Player, Move),
           (Move = Square, square(Move) ; flips(Player, Move, Square))),
          Value).
derivation(f18, regress, [f5], (count([Square], (legal(Player, Move), (Move = Square, square(Move) ; flips(Player, Move, Square)), \+ owns(Player, Square)), Value))).
measured(f18, [range(0, 42), cost(1164), benefit(0), more_derivations(6)]).

f19(Player, Opponent, Value) :-
    count([Square], (owns(Player, Square), \+ flips(Opponent, _, Square)), Value).
derivation(f19, regress, [f5], (count([Square], (owns(Player, Square), \+ (legal(Opponent, Move), flips(Opponent, Move, Square))), Value))).
derivation(f19, expand, [f19], (count([Square], (owns(Player, Square), \+ (legal(Opponent, Move), blank(Move), neighbor(Move, Dir, Next), span(Next, Square, Dir, Player), span(Square, End, Dir, Player), neighbor(End, Dir, Next2), owns(Opponent, Next2))), Value))).
derivation(f19, drop, [f19], as_above).
measured(f19, [range(0, 55), cost(470), benefit(0.08072), known_as(stability), more_derivations(30)]).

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
measured(f45, [range(0, 18), cost(323), benefit(0.1303), more_derivations(86)]).

f95(Player, Opponent, Value) :-
    count([Square],
          ((symmetric([Square], [b1]) ; symmetric([Square], [b2])),
           owns(Player, Square)),
          Value).
derivation(f95, or, [f21, f24], as_above).
measured(f95, [range(0, 12), cost(9), benefit(0), known_as('C OR X'), more_derivations(2)]).

f167(Player, Opponent, Value) :-
    count([Square],
          (blank(Square),
           neighbor(Square, Dir, Next),
           owns(Opponent, Next),
           neighbor(Next, Dir, Next2),
           owns(Player, Next2)),
          Value).
derivation(f167, base_case, [form(f4, 3)], as_above).
measured(f167, [range(0, 18), cost(32), benefit(0), more_derivations(8)]).

f169(Player, Opponent, Value) :-
    count([Square],
          (blank(Square),
           neighbor(Square, Dir, Next),
           owns(Opponent, Next),
           neighbor(Next, Dir, _)),
          Value).
derivation(f169, drop, [form(f4, 3)], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent), neighbor(End, Dir, _)), Value))).
derivation(f169, drop, [f167], as_above).
measured(f169, [range(0, 34), cost(35), benefit(0.1106), more_derivations(17)]).

f176(Player, Opponent, Value) :-
    count([Square], flips(Player, _, Square), Value).
derivation(f176, drop, [f18], (count([Square], (legal(Player, Move), flips(Player, Move, Square), \+ owns(Player, Square)), Value))).
derivation(f176, drop, [f176], (count([Square], (flips(Player, _, Square), \+ owns(Player, Square)), Value))).
derivation(f176, drop, [form(f176, 2)], as_above).
measured(f176, [range(0, 31), cost(467), benefit(0.1341), more_derivations(49)]).

f195(Player, Opponent, Value) :-
    count([Next], (owns(Opponent, Square), neighbor(Square, _, Next), blank(Next)), Value).
derivation(f195, drop, [f169], (count([Square], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f195, drop, [form(f169, 2)], (count([Square], (blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value))).
derivation(f195, recount, [form(f417, 3)], as_above).
measured(f195, [range(0, 34), cost(21), benefit(0.234), known_as('EMPTY'), more_derivations(23)]).

f337(Player, Opponent, Value) :-
    count([Square],
          (owns(Player, Square),
           \+ (legal(Opponent, Move), neighbor(Move, Dir, Square), neighbor(Square, Dir, Next), owns(Opponent, Next))),
          Value).
derivation(f337, base_case, [form(f19, 2)], (count([Square], (owns(Player, Square), \+ (legal(Opponent, Move), blank(Move), neighbor(Move, Dir, Square), neighbor(Square, Dir, Next), owns(Opponent, Next))), Value))).
measured(f337, [range(0, 55), cost(22), benefit(0), more_derivations(3)]).

f415(Player, Opponent, Value) :-
    count([Square, Next], (blank(Square), neighbor(Square, _, Next), owns(Opponent, Next)), Value).
derivation(f415, recount, [f195], (count([Square, Dir], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Opponent)), Value))).
derivation(f415, recount, [form(f195, 2)], as_above).
measured(f415, [range(0, 74), cost(34), benefit(0.1994), known_as('SUM EMPTY'), more_derivations(18)]).

f417(Player, Opponent, Value) :-
    count([Next], (blank(Square), neighbor(Square, _, Next), owns(Player, Next)), Value).
derivation(f417, recount, [f195], (count([Next], (blank(Square), neighbor(Square, Dir, Next), span(Next, _, Dir, Player)), Value))).
derivation(f417, recount, [form(f195, 2)], as_above).
derivation(f417, beside, [f5, f6], (count([Square], (owns(Player, Square), neighbor(Square, _, Next), blank(Next)), Value))).
measured(f417, [range(0, 31), cost(21), benefit(0.2461), known_as('FRONTIER'), more_derivations(25)]).

f419(Player, Opponent, Value) :-
    count([End],
          (blank(Square),
           neighbor(Square, Dir, Next),
           span(Next, End, Dir, Opponent)),
          Value).
derivation(f419, recount, [f195], as_above).
measured(f419, [range(0, 41), cost(267), benefit(0.2544), more_derivations(12)]).

f499(Player, Opponent, Value) :-
    count([Square], lone_blank(Square), Value).
derivation(f499, group, [f6], as_above).
measured(f499, [range(0, 9), cost(21), benefit(0.01533), more_derivations(24)]).

f502(Player, Opponent, Value) :-
    count([Square], blank_joined_to_move(Player, Square), Value).
derivation(f502, group, [f6], as_above).
measured(f502, [range(0, 60), cost(99), benefit(0.1209), more_derivations(22)]).

f512(Player, Opponent, Value) :-
    count([Square], (lone_blank(Square), legal_move(Player, Square)), Value).
derivation(f512, beside, [f4, f6], (count([Square], (legal_move(Player, Square), \+ (neighbor(Square, _, Next), blank(Next))), Value))).
derivation(f512, and, [f499, f4], as_above).
measured(f512, [range(0, 7), cost(23), benefit(0.01684), more_derivations(14)]).

f515(Player, Opponent, Value) :-
    count([Next],
          (legal_move(Opponent, Square),
           neighbor(Square, _, Next),
           owns(Player, Next)),
          Value).
derivation(f515, beside, [f5, f4], (count([Square], (owns(Player, Square), neighbor(Square, _, Next), legal_move(Opponent, Next)), Value))).
derivation(f515, recount, [form(f4, 4)], as_above).
measured(f515, [range(0, 29), cost(19), benefit(0.1441), more_derivations(31)]).

f533(Player, Opponent, Value) :-
    tabulated([b2], Player, Value).
derivation(f533, tabulate, [f1], as_above).
measured(f533, [range(0, 0), cost(8), benefit(0)]).

f535(Player, Opponent, Value) :-
    tabulated([b1], Player, Value).
derivation(f535, tabulate, [f1], as_above).
measured(f535, [range(0, 0), cost(12), benefit(0)]).

f543(Player, Opponent, Value) :-
    tabulated([b1, b2], Player, Value).
derivation(f543, grow, [f533], as_above).
measured(f543, [range(0, 0), cost(12), benefit(-0.0009578)]).

f558(Player, Opponent, Value) :-
    tabulated([b1, c1], Player, Value).
derivation(f558, grow, [f535], as_above).
measured(f558, [range(0, 0), cost(12), benefit(0.05081)]).

f582(Player, Opponent, Value) :-
    tabulated([b1, b2, c2], Player, Value).
derivation(f582, grow, [f543], as_above).
measured(f582, [range(-15.2, 15.6), cost(12), benefit(0.05112)]).

f636(Player, Opponent, Value) :-
    tabulated([b1, c1, d1], Player, Value).
derivation(f636, grow, [f558], as_above).
measured(f636, [range(-12.8, 12.8), cost(12), benefit(0.04579)]).

% ---- The predicates that discovery defined
:- dynamic(as(owns/2, incremental)).
:- dynamic(as(turn/1, incremental)).

addition(sides(Player, Opponent), step).
sides(x, o).
sides(o, x).

addition(may_blank_0(A1), step).
may_blank_0(Square) :-
    square(Square).

addition(may_span_0(A1, A2, A3, A4), step).
may_span_0(Square, Square, Dir, Player2) :-
    state(owns(Player2, Square)), direction(Dir).
may_span_0(Begin, End, Dir, Player2) :-
    state(owns(Player2, Begin)), neighbor(Begin, Dir, Next), may_span_0(Next, End, Dir, Player2).

addition(may_flips_0(A1, A2, A3), step).
may_flips_0(Player2, Move, Square) :-
    opponent(Player2, Opponent2), may_blank_0(Move), neighbor(Move, Dir, Begin), may_span_0(Begin, Square, Dir, Opponent2), may_span_0(Square, End, Dir, Opponent2), neighbor(End, Dir, Bracket), state(owns(Player2, Bracket)).

addition(always_owns_1(Player, Square), step).
:- table(as(always_owns_1/2, incremental)).
always_owns_1(Player, Square) :-
    sides(Player, Opponent), owns(Player, Square), \+ may_flips_0(Opponent, _, Square).

addition(may_blank_1(A1), step).
:- table(as(may_blank_1/1, incremental)).
may_blank_1(Square) :-
    square(Square), \+ always_owns_1(_, Square).

addition(can_ever_owns_1(Player, Square), step).
:- table(as(can_ever_owns_1/2, incremental)).
can_ever_owns_1(Player, Square) :-
    sides(Player, _), owns(Player, Square).
can_ever_owns_1(Player, Square) :-
    sides(Player, _), (Player12 = Player, (Player13 = Player12, (_ = Player13, may_blank_0(Square9), Square9 = Square8), Square8 = Move8), Move8 = Square ; Player15 = Player, pass = Square, role(Player15)), square(Square).
can_ever_owns_1(Player, Square) :-
    sides(Player, _), may_flips_0(Player, _, Square).

addition(may_span_1(A1, A2, A3, A4), step).
:- table(as(may_span_1/4, incremental)).
may_span_1(Square, Square, Dir, Player2) :-
    can_ever_owns_1(Player2, Square), direction(Dir).
may_span_1(Begin, End, Dir, Player2) :-
    can_ever_owns_1(Player2, Begin), neighbor(Begin, Dir, Next), may_span_1(Next, End, Dir, Player2).

addition(may_flips_1(A1, A2, A3), step).
:- table(as(may_flips_1/3, incremental)).
may_flips_1(Player2, Move, Square) :-
    opponent(Player2, Opponent2), may_blank_1(Move), neighbor(Move, Dir, Begin), may_span_1(Begin, Square, Dir, Opponent2), may_span_1(Square, End, Dir, Opponent2), neighbor(End, Dir, Bracket), can_ever_owns_1(Player2, Bracket).

addition(always_owns_2(Player, Square), step).
:- table(as(always_owns_2/2, incremental)).
always_owns_2(Player, Square) :-
    sides(Player, Opponent), owns(Player, Square), \+ may_flips_1(Opponent, _, Square).

addition(may_blank_2(A1), step).
:- table(as(may_blank_2/1, incremental)).
may_blank_2(Square) :-
    square(Square), \+ always_owns_2(_, Square).

addition(can_ever_owns_2(Player, Square), step).
:- table(as(can_ever_owns_2/2, incremental)).
can_ever_owns_2(Player, Square) :-
    sides(Player, _), owns(Player, Square).
can_ever_owns_2(Player, Square) :-
    sides(Player, _), (Player12 = Player, (Player13 = Player12, (_ = Player13, may_blank_1(Square9), Square9 = Square8), Square8 = Move8), Move8 = Square ; Player15 = Player, pass = Square, role(Player15)), square(Square).
can_ever_owns_2(Player, Square) :-
    sides(Player, _), may_flips_1(Player, _, Square).

addition(may_span_2(A1, A2, A3, A4), step).
:- table(as(may_span_2/4, incremental)).
may_span_2(Square, Square, Dir, Player2) :-
    can_ever_owns_2(Player2, Square), direction(Dir).
may_span_2(Begin, End, Dir, Player2) :-
    can_ever_owns_2(Player2, Begin), neighbor(Begin, Dir, Next), may_span_2(Next, End, Dir, Player2).

addition(may_flips_2(A1, A2, A3), step).
:- table(as(may_flips_2/3, incremental)).
may_flips_2(Player2, Move, Square) :-
    opponent(Player2, Opponent2), may_blank_2(Move), neighbor(Move, Dir, Begin), may_span_2(Begin, Square, Dir, Opponent2), may_span_2(Square, End, Dir, Opponent2), neighbor(End, Dir, Bracket), can_ever_owns_2(Player2, Bracket).

addition(always_owns_3(Player, Square), step).
:- table(as(always_owns_3/2, incremental)).
always_owns_3(Player, Square) :-
    sides(Player, Opponent), owns(Player, Square), \+ may_flips_2(Opponent, _, Square).

addition(may_blank_3(A1), step).
:- table(as(may_blank_3/1, incremental)).
may_blank_3(Square) :-
    square(Square), \+ always_owns_3(_, Square).

addition(can_ever_owns_3(Player, Square), step).
:- table(as(can_ever_owns_3/2, incremental)).
can_ever_owns_3(Player, Square) :-
    sides(Player, _), owns(Player, Square).
can_ever_owns_3(Player, Square) :-
    sides(Player, _), (Player12 = Player, (Player13 = Player12, (_ = Player13, may_blank_2(Square9), Square9 = Square8), Square8 = Move8), Move8 = Square ; Player15 = Player, pass = Square, role(Player15)), square(Square).
can_ever_owns_3(Player, Square) :-
    sides(Player, _), may_flips_2(Player, _, Square).

addition(may_span_3(A1, A2, A3, A4), step).
:- table(as(may_span_3/4, incremental)).
may_span_3(Square, Square, Dir, Player2) :-
    can_ever_owns_3(Player2, Square), direction(Dir).
may_span_3(Begin, End, Dir, Player2) :-
    can_ever_owns_3(Player2, Begin), neighbor(Begin, Dir, Next), may_span_3(Next, End, Dir, Player2).

addition(may_flips_3(A1, A2, A3), step).
:- table(as(may_flips_3/3, incremental)).
may_flips_3(Player2, Move, Square) :-
    opponent(Player2, Opponent2), may_blank_3(Move), neighbor(Move, Dir, Begin), may_span_3(Begin, Square, Dir, Opponent2), may_span_3(Square, End, Dir, Opponent2), neighbor(End, Dir, Bracket), can_ever_owns_3(Player2, Bracket).

addition(always_owns_4(Player, Square), step).
:- table(as(always_owns_4/2, incremental)).
always_owns_4(Player, Square) :-
    sides(Player, Opponent), owns(Player, Square), \+ may_flips_3(Opponent, _, Square).

addition(may_blank_4(A1), step).
:- table(as(may_blank_4/1, incremental)).
may_blank_4(Square) :-
    square(Square), \+ always_owns_4(_, Square).

addition(can_ever_owns_4(Player, Square), step).
:- table(as(can_ever_owns_4/2, incremental)).
can_ever_owns_4(Player, Square) :-
    sides(Player, _), owns(Player, Square).
can_ever_owns_4(Player, Square) :-
    sides(Player, _), (Player12 = Player, (Player13 = Player12, (_ = Player13, may_blank_3(Square9), Square9 = Square8), Square8 = Move8), Move8 = Square ; Player15 = Player, pass = Square, role(Player15)), square(Square).
can_ever_owns_4(Player, Square) :-
    sides(Player, _), may_flips_3(Player, _, Square).

addition(may_span_4(A1, A2, A3, A4), step).
:- table(as(may_span_4/4, incremental)).
may_span_4(Square, Square, Dir, Player2) :-
    can_ever_owns_4(Player2, Square), direction(Dir).
may_span_4(Begin, End, Dir, Player2) :-
    can_ever_owns_4(Player2, Begin), neighbor(Begin, Dir, Next), may_span_4(Next, End, Dir, Player2).

addition(may_flips_4(A1, A2, A3), step).
:- table(as(may_flips_4/3, incremental)).
may_flips_4(Player2, Move, Square) :-
    opponent(Player2, Opponent2), may_blank_4(Move), neighbor(Move, Dir, Begin), may_span_4(Begin, Square, Dir, Opponent2), may_span_4(Square, End, Dir, Opponent2), neighbor(End, Dir, Bracket), can_ever_owns_4(Player2, Bracket).

addition(always_owns_5(Player, Square), step).
:- table(as(always_owns_5/2, incremental)).
always_owns_5(Player, Square) :-
    sides(Player, Opponent), owns(Player, Square), \+ may_flips_4(Opponent, _, Square).

addition(may_blank_5(A1), step).
:- table(as(may_blank_5/1, incremental)).
may_blank_5(Square) :-
    square(Square), \+ always_owns_5(_, Square).

addition(can_ever_owns_5(Player, Square), step).
:- table(as(can_ever_owns_5/2, incremental)).
can_ever_owns_5(Player, Square) :-
    sides(Player, _), owns(Player, Square).
can_ever_owns_5(Player, Square) :-
    sides(Player, _), (Player12 = Player, (Player13 = Player12, (_ = Player13, may_blank_4(Square9), Square9 = Square8), Square8 = Move8), Move8 = Square ; Player15 = Player, pass = Square, role(Player15)), square(Square).
can_ever_owns_5(Player, Square) :-
    sides(Player, _), may_flips_4(Player, _, Square).

addition(may_span_5(A1, A2, A3, A4), step).
:- table(as(may_span_5/4, incremental)).
may_span_5(Square, Square, Dir, Player2) :-
    can_ever_owns_5(Player2, Square), direction(Dir).
may_span_5(Begin, End, Dir, Player2) :-
    can_ever_owns_5(Player2, Begin), neighbor(Begin, Dir, Next), may_span_5(Next, End, Dir, Player2).

addition(may_flips_5(A1, A2, A3), step).
:- table(as(may_flips_5/3, incremental)).
may_flips_5(Player2, Move, Square) :-
    opponent(Player2, Opponent2), may_blank_5(Move), neighbor(Move, Dir, Begin), may_span_5(Begin, Square, Dir, Opponent2), may_span_5(Square, End, Dir, Opponent2), neighbor(End, Dir, Bracket), can_ever_owns_5(Player2, Bracket).

addition(always_owns_6(Player, Square), step).
:- table(as(always_owns_6/2, incremental)).
always_owns_6(Player, Square) :-
    sides(Player, Opponent), owns(Player, Square), \+ may_flips_5(Opponent, _, Square).

addition(may_blank_6(A1), step).
:- table(as(may_blank_6/1, incremental)).
may_blank_6(Square) :-
    square(Square), \+ always_owns_6(_, Square).

addition(can_ever_owns_6(Player, Square), step).
:- table(as(can_ever_owns_6/2, incremental)).
can_ever_owns_6(Player, Square) :-
    sides(Player, _), owns(Player, Square).
can_ever_owns_6(Player, Square) :-
    sides(Player, _), (Player12 = Player, (Player13 = Player12, (_ = Player13, may_blank_5(Square9), Square9 = Square8), Square8 = Move8), Move8 = Square ; Player15 = Player, pass = Square, role(Player15)), square(Square).
can_ever_owns_6(Player, Square) :-
    sides(Player, _), may_flips_5(Player, _, Square).

addition(may_span_6(A1, A2, A3, A4), step).
:- table(as(may_span_6/4, incremental)).
may_span_6(Square, Square, Dir, Player2) :-
    can_ever_owns_6(Player2, Square), direction(Dir).
may_span_6(Begin, End, Dir, Player2) :-
    can_ever_owns_6(Player2, Begin), neighbor(Begin, Dir, Next), may_span_6(Next, End, Dir, Player2).

addition(may_flips_6(A1, A2, A3), step).
:- table(as(may_flips_6/3, incremental)).
may_flips_6(Player2, Move, Square) :-
    opponent(Player2, Opponent2), may_blank_6(Move), neighbor(Move, Dir, Begin), may_span_6(Begin, Square, Dir, Opponent2), may_span_6(Square, End, Dir, Opponent2), neighbor(End, Dir, Bracket), can_ever_owns_6(Player2, Bracket).

addition(always_owns(Player, Square), always(owns(Player, Square))).
:- table(as(always_owns/2, incremental)).
always_owns(Player, Square) :-
    sides(Player, Opponent), owns(Player, Square), \+ may_flips_6(Opponent, _, Square).

addition(can_ever_owns(Player, Square), can_ever(owns(Player, Square))).
:- table(as(can_ever_owns/2, incremental)).
can_ever_owns(Player, Square) :-
    sides(Player, _), owns(Player, Square).
can_ever_owns(Player, Square) :-
    sides(Player, _), (Player12 = Player, (Player13 = Player12, (_ = Player13, may_blank_6(Square9), Square9 = Square8), Square8 = Move8), Move8 = Square ; Player15 = Player, pass = Square, role(Player15)), square(Square).
can_ever_owns(Player, Square) :-
    sides(Player, _), may_flips_6(Player, _, Square).

addition(lone_owns(Player, Square), group(1, owns(Player, Square))).
:- table(as(lone_owns/2, incremental)).
lone_owns(Player, Square) :-
    sides(Player, _), owns(Player, Square), \+ (neighbor(Square, _, Other), owns(Player, Other)).

addition(pair_of_owns(Player, Square), group(2, owns(Player, Square))).
:- table(as(pair_of_owns/2, incremental)).
pair_of_owns(Player, Square) :-
    sides(Player, _), owns(Player, Square), neighbor(Square, _, Next), owns(Player, Next), \+ ((neighbor(Square, _, Other2) ; neighbor(Next, _, Other2)), owns(Player, Other2), Other2 \= Square, Other2 \= Next).

addition(trio_of_owns(Player, Square), group(3, owns(Player, Square))).
:- table(as(trio_of_owns/2, incremental)).
trio_of_owns(Player, Square) :-
    sides(Player, _), owns(Player, Square), neighbor(Square, _, Next2), owns(Player, Next2), (neighbor(Square, _, Next3) ; neighbor(Next2, _, Next3)), owns(Player, Next3), Next3 \= Square, Next3 \= Next2, \+ ((neighbor(Square, _, Other3) ; neighbor(Next2, _, Other3) ; neighbor(Next3, _, Other3)), owns(Player, Other3), Other3 \= Square, Other3 \= Next2, Other3 \= Next3).

addition(owns_joined_to_move(Player, Square), connected(owns(Player, Square), legal(Player, Square))).
:- table(as(owns_joined_to_move/2, incremental)).
owns_joined_to_move(Player, Square) :-
    sides(Player, _), owns(Player, Square), legal(Player, Square).
owns_joined_to_move(Player, Square) :-
    sides(Player, _), owns_joined_to_move(Player, Next4), neighbor(Next4, _, Square), owns(Player, Square).

addition(lone_blank(Square), group(1, blank(Square))).
:- table(as(lone_blank/1, incremental)).
lone_blank(Square) :-
    blank(Square), \+ (neighbor(Square, _, Other), blank(Other)).

addition(pair_of_blank(Square), group(2, blank(Square))).
:- table(as(pair_of_blank/1, incremental)).
pair_of_blank(Square) :-
    blank(Square), neighbor(Square, _, Next), blank(Next), \+ ((neighbor(Square, _, Other2) ; neighbor(Next, _, Other2)), blank(Other2), Other2 \= Square, Other2 \= Next).

addition(trio_of_blank(Square), group(3, blank(Square))).
:- table(as(trio_of_blank/1, incremental)).
trio_of_blank(Square) :-
    blank(Square), neighbor(Square, _, Next2), blank(Next2), (neighbor(Square, _, Next3) ; neighbor(Next2, _, Next3)), blank(Next3), Next3 \= Square, Next3 \= Next2, \+ ((neighbor(Square, _, Other3) ; neighbor(Next2, _, Other3) ; neighbor(Next3, _, Other3)), blank(Other3), Other3 \= Square, Other3 \= Next2, Other3 \= Next3).

addition(blank_joined_to_move(Player, Square), connected(blank(Square), legal(Player, Square))).
:- table(as(blank_joined_to_move/2, incremental)).
blank_joined_to_move(Player, Square) :-
    sides(Player, _), blank(Square), legal(Player, Square).
blank_joined_to_move(Player, Square) :-
    sides(Player, _), blank_joined_to_move(Player, Next4), neighbor(Next4, _, Square), blank(Square).

addition(owns_no_neighbor_blank(Player, Square), set).
:- table(as(owns_no_neighbor_blank/2, incremental)).
owns_no_neighbor_blank(Player, Square) :-
    sides(Player, _), owns(Player, Square), \+ (neighbor(Square, _, Next), blank(Next)).

addition(blank_neighbor_owns(Player, Next), set).
:- table(as(blank_neighbor_owns/2, incremental)).
blank_neighbor_owns(Player, Next) :-
    sides(Player, Opponent), blank(Square), neighbor(Square, _, Next), owns(Opponent, Next).

addition(legal_no_neighbor_blank(Player, Move), set).
:- table(as(legal_no_neighbor_blank/2, incremental)).
legal_no_neighbor_blank(Player, Move) :-
    sides(Player, _), legal(Player, Move), \+ (neighbor(Move, _, Next), blank(Next)).

addition(blank_joined_to_move_legal_move_no_legal_move(Player, Square), set).
:- table(as(blank_joined_to_move_legal_move_no_legal_move/2, incremental)).
blank_joined_to_move_legal_move_no_legal_move(Player, Square) :-
    sides(Player, Opponent), blank_joined_to_move(Player, Square), legal_move(Opponent, Square), \+ legal_move(Player, Square).

addition(blank_neighbor_span(Player, End), set).
:- table(as(blank_neighbor_span/2, incremental)).
blank_neighbor_span(Player, End) :-
    sides(Player, Opponent), blank(Square), neighbor(Square, Dir, Next), span(Next, End, Dir, Opponent).

addition(owns_neighbor_blank(Player, Next), set).
:- table(as(owns_neighbor_blank/2, incremental)).
owns_neighbor_blank(Player, Next) :-
    sides(Player, Opponent), owns(Opponent, Square), neighbor(Square, _, Next), blank(Next).

addition(legal_move_neighbor_owns(Player, Next), set).
:- table(as(legal_move_neighbor_owns/2, incremental)).
legal_move_neighbor_owns(Player, Next) :-
    sides(Player, Opponent), legal_move(Opponent, Square), neighbor(Square, _, Next), owns(Player, Next).

addition(legal_move_neighbor_owns2(Player, Next), set).
:- table(as(legal_move_neighbor_owns2/2, incremental)).
legal_move_neighbor_owns2(Player, Next) :-
    sides(Player, _), legal_move(Player, Square), neighbor(Square, _, Next), owns(Player, Next).

addition(owns_neighbor_owns(Player, Next), set).
:- table(as(owns_neighbor_owns/2, incremental)).
owns_neighbor_owns(Player, Next) :-
    sides(Player, Opponent), owns(Player, Square), neighbor(Square, _, Next), owns(Opponent, Next).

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
