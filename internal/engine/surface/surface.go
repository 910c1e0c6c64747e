// Package surface says what a change does to the system's outside: its endpoints, tables, jobs, settings, permissions and tests.
//
// The extractors of the rules files find facts in both versions of the changed files. What is left when the two
// are compared is the result, so that a move is no change.
package surface

import (
	"cmp"
	"context"
	"maps"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/edit"
	"pr-walkthrough/internal/engine/lookup"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/source"
)

// The kinds of fact that get more than a plain comparison. A rules file may bring others.
const (
	Endpoint   = "endpoint"
	Table      = "table"
	Column     = "column"
	Job        = "job"
	Permission = "permission"
	Setting    = "setting"
	Test       = "test"
	// index is shown as a change to its column or table.
	index = "index"
)

// Values is what is known of a fact beside its name.
type Values map[string]string

// Change is one fact that came, went or changed.
type Change struct {
	Kind string
	// Is is rules.WhenAdded, WhenRemoved or WhenChanged.
	Is   string
	Name string
	// New and Old hold the values in the head and in the base, as far as they are known.
	New, Old Values
	// Notes holds values that are neither compared nor shown.
	Notes Values
	// Differs names the values that changed. A new name is the value "name".
	Differs []string
	// Side and Span are changed lines, counted in the side's text.
	Side *edit.Side
	Span edit.Span
	// Unchecked is set if the rest of the repository was not at hand, and could show the change to be none.
	Unchecked bool

	fact *fact
	// was is the removed thing of which an added one is the new name.
	was *Change
	// parts holds the changes that a permission was joined from, one for each thing that it guards.
	parts []Change
}

// Compare returns the changes, removals first. rest holds the files of the head, and is nil for a bare diff.
func Compare(ctx context.Context, c *edit.Change, rest *lookup.Snapshot, forms []*rules.Form) ([]Change, error) {
	sides, err := scanChange(ctx, c, forms)
	if err != nil {
		return nil, err
	}
	cmpr := &comparison{sides: sides, rest: newUntouched(ctx, c, rest, forms), bySide: map[*edit.Side]*scanned{}}
	for _, file := range slices.Concat(sides[:]...) {
		cmpr.bySide[file.side] = file
	}
	changes := cmpr.schema()
	for _, kind := range cmpr.kinds() {
		switch kind {
		case Table, Column, index:
		case Endpoint:
			changes = append(changes, cmpr.endpoints()...)
		case Permission:
			changes = append(changes, cmpr.permissions()...)
		case Setting:
			changes = append(changes, cmpr.settings()...)
		case Test:
			changes = append(changes, cmpr.tests()...)
		case Job:
			changes = append(changes, cmpr.jobs()...)
		default:
			changes = append(changes, merged(differences(cmpr.facts(kind), plainIdentity))...)
		}
	}
	findRenames(changes, Endpoint, endpointSigns)
	findRenames(changes, Job, jobSigns)
	return inOrder(joinPermissions(changes)), cmp.Or(cmpr.rest.failure, ctx.Err())
}

func inOrder(changes []Change) []Change {
	slices.SortStableFunc(changes, func(a, b Change) int { return cmp.Or(a.urgency()-b.urgency(), a.rank()-b.rank()) })
	return changes
}

func (c *Change) urgency() int {
	return slices.Index([]string{rules.WhenRemoved, rules.WhenChanged, rules.WhenAdded}, c.Is)
}

// rank puts a team's own kinds first.
func (c *Change) rank() int {
	return slices.Index([]string{Endpoint, Table, Column, Job, Permission, Setting, Test}, c.Kind)
}

// comparison holds what the extractors found in each version of the changed files.
type comparison struct {
	sides  [2][]*scanned
	rest   *untouched
	bySide map[*edit.Side]*scanned
}

// across is the other version of a changed file, or nil.
func (c *comparison) across(file *scanned) *scanned { return c.bySide[file.side.Other()] }

func (c *comparison) kinds() []string {
	kinds := map[string]bool{}
	for _, file := range slices.Concat(c.sides[:]...) {
		for _, s := range slices.Concat(file.facts, file.groups) {
			kinds[s.form.Kind] = true
		}
	}
	return slices.Sorted(maps.Keys(kinds))
}

func scanChange(ctx context.Context, c *edit.Change, forms []*rules.Form) (sides [2][]*scanned, err error) {
	// A new file of tests matters only as the new home of tests that went.
	testsWent := slices.ContainsFunc(c.Files, func(f *edit.File) bool { return f.Kind == source.Test && f.Deletions > 0 })
	files, err := c.Load(ctx, func(f *edit.File) bool {
		return slices.ContainsFunc(forms, func(form *rules.Form) bool {
			if form.Kind == Test && f.Status == change.Added && !testsWent {
				return false
			}
			return form.Reads(f.Path, f.Kind) || f.OldPath != "" && form.Reads(f.OldPath, f.Kind)
		})
	})
	if err != nil {
		return sides, err
	}
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for v := range sides {
		for _, f := range files {
			side := f.Side(edit.Version(v))
			if side == nil {
				continue
			}
			file := &scanned{File: side.File, side: side}
			sides[v] = append(sides[v], file)
			group.Go(func() error {
				file.scan(ctx, forms)
				return ctx.Err()
			})
		}
	}
	return sides, group.Wait()
}
