package match

// workBudget bounds the work of all text patterns on one change. A unit is about the time that a pattern takes for one byte,
// so that the same change is always cut at the same place. Parsing has limits of its own.
const workBudget = 200_000_000

// The cost of the steps that are not counted in bytes.
const (
	costOfKeywords = 8
	costOfPattern  = 100
	// costOfFilling is that of a pattern with references, which has to be compiled for each new capture.
	costOfFilling = 2000
)

const overBudget = "the change is too large for every rule to be tried on all of its lines"

// meter counts work against a limit. The nil meter has none.
type meter struct{ used, limit int }

func (m *meter) spend(units int) {
	if m != nil {
		m.used += units
	}
}

func (m *meter) left() int { return max(m.limit-m.used, 0) }

func (m *meter) isSpent() bool { return m.used > m.limit }

// shares hands out half of what is left: in equal parts, so that large files can't starve a small one, and by size.
func (m *meter) shares(files []*File) []int {
	total := 0
	for _, f := range files {
		total += f.Additions + f.Deletions
	}
	quarter := m.left() / 4
	shares := make([]int, len(files))
	for i, f := range files {
		shares[i] = quarter/len(files) + quarter*(f.Additions+f.Deletions)/max(total, 1)
	}
	return shares
}
