package ltu

// Classes numbers a table's configurations so that those which are tied share a number. It also
// returns the first configuration of each number.
func (t *Table) Classes() (classOf, first []int) {
	tied := t.tied()
	for entry := range t.Entries() {
		least := entry
		for _, tie := range tied {
			least = min(least, int(tie[entry]))
		}
		if least == entry {
			classOf, first = append(classOf, len(first)), append(first, entry)
		} else {
			classOf = append(classOf, classOf[least])
		}
	}
	return classOf, first
}
