package drill

import (
	"fmt"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/walkthrough"
)

// Refocus moves the focus of a large change to another of its slices.
func Refocus(w *walkthrough.Walkthrough, name string) error {
	if w.Focus == nil {
		return fmt.Errorf("this change is small enough for one drill, so it has no slice %q", name)
	}
	if name == w.Focus.Name {
		return nil
	}
	groups := append([]walkthrough.Group{w.Focus.Group}, w.Focus.Next...)
	var names []string
	for i, g := range groups {
		if g.Name == name || g.Name == name+"/" {
			w.Focus = &walkthrough.Focus{Group: g, Next: slices.Delete(groups, i, i+1)}
			return nil
		}
		names = append(names, g.Name)
	}
	return fmt.Errorf("there is no slice %q: choose one of %s", name, strings.Join(names, ", "))
}
