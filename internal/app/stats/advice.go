package stats

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const (
	// mostAdvised keeps the advice to the noisiest.
	mostAdvised = 3
	// enough is how often a rule must have been raised for silence about it to mean something.
	enough = 10
)

// noise says why a rule looks like noise among so many pull requests, or is empty.
func (r Rule) noise(pulls int) string {
	switch {
	case r.Dismissed > r.heeded:
		return fmt.Sprintf("dismissed on %d, ticked or changed on %d", r.Dismissed, r.heeded)
	case r.Asked >= enough && r.heeded*enough < r.Asked:
		return fmt.Sprintf("asked on %d, ticked or changed on %d", r.Asked, r.heeded)
	case r.Observed >= enough && r.Observed*2 > pulls:
		return fmt.Sprintf("would be asked on %d of %d", r.Observed, pulls)
	}
	return ""
}

func advice(repo Repository) string {
	noisy := slices.DeleteFunc(slices.Clone(repo.Rules), func(r Rule) bool { return r.noise(repo.Pulls) == "" })
	if len(noisy) == 0 {
		return ""
	}
	slices.SortStableFunc(noisy, func(a, b Rule) int { return cmp.Compare(b.Dismissed, a.Dismissed) })
	lines := "disable:\n"
	for _, r := range noisy[:min(len(noisy), mostAdvised)] {
		lines += fmt.Sprintf("  - %s  # %s\n", scalar(r.ID), r.noise(repo.Pulls))
	}
	return lines
}

// scalar quotes what YAML might read as anything but this text. An id can come from a comment that someone edited.
func scalar(id string) string {
	if id == "" || id == "null" || id[0] < 'a' || strings.Trim(id, "abcdefghijklmnopqrstuvwxyz0123456789-_.") != "" {
		return strconv.Quote(id)
	}
	return id
}
