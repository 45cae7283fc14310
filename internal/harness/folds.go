package harness

// Fold is one split of episodes, given by their indices in ascending order. Splitting whole
// episodes keeps the positions of one game or deal, which resemble each other, on one side.
type Fold struct {
	Train, Test []int
}

// Folds deals episodes into k test sets at random. Their sizes differ by at most one,
// and each fold trains on the episodes outside its test set.
func Folds(seed uint64, episodes, k int) []Fold {
	folds := make([]Fold, k)
	for episode, place := range Rand(seed, "folds", 0).Perm(episodes) {
		for i := range folds {
			if place%k == i {
				folds[i].Test = append(folds[i].Test, episode)
			} else {
				folds[i].Train = append(folds[i].Train, episode)
			}
		}
	}
	return folds
}
