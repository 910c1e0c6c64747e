package cli

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/spf13/cobra"

	prwalkthrough "pr-walkthrough"
	"pr-walkthrough/internal/comment"
	"pr-walkthrough/internal/rules"
	"pr-walkthrough/internal/walkthrough"
)

// layerFlags say where the repository and the rules are.
type layerFlags struct {
	dir, rules, ownerRules string
	// tuning is set by a command that is about the rules themselves: the working copy's file then always applies.
	tuning bool
}

// register adds -C, --rules and --owner-rules.
func (f *layerFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringVarP(&f.dir, "directory", "C", "", "use the repository that holds `DIR`")
	cmd.Flags().StringVar(&f.rules, "rules", "", "use the rules in `FILE` in place of the repository's")
	cmd.Flags().StringVar(&f.ownerRules, "owner-rules", "", "use the rules in `FILE` as the owner's layer")
	_ = cmd.MarkFlagDirname("directory") // the flag exists
}

// ruleSet is the rules in force, and how they came about.
type ruleSet struct {
	set *rules.Set
	// stacked holds the built-in, the owner's and the repository's layer. The last two may be nil.
	stacked [3]*rules.Layer
	// layers names those that applied, with where each was read.
	layers     []string
	problems   []rules.Problem
	attributes walkthrough.Attributes
}

// startBuiltIn parses the built-in rules while git works, and returns a function that waits for them.
func startBuiltIn() func() *rules.Layer {
	parse := sync.OnceValue(func() *rules.Layer {
		layer, _ := rules.ParseBuiltIn(prwalkthrough.Rules()) // a test keeps them free of problems
		return layer
	})
	go parse()
	return parse
}

// loadRules is for a command that reads no range of commits. It takes the working copy's file, in a repository or not.
func (f *layerFlags) loadRules(ctx context.Context) (ruleSet, error) {
	builtIn := startBuiltIn()
	files, err := f.localFiles(ctx)
	if err != nil {
		return ruleSet{}, err
	}
	return f.stack(builtIn, files)
}

// stack layers a repository's files on the built-in rules. A file named by a flag takes the place of its layer.
func (f *layerFlags) stack(builtIn func() *rules.Layer, found repositoryFiles) (ruleSet, error) {
	var s ruleSet
	files := []*layerFile{found.owner, found.rules}
	for i, name := range []string{f.ownerRules, f.rules} {
		if name != "" {
			data, err := readLayer(name)
			if err != nil {
				return ruleSet{}, fmt.Errorf("reading the rules: %w", err)
			}
			files[i] = &layerFile{name: name, data: data}
		}
	}
	var parsed [2][]rules.Problem
	for i, file := range files {
		if file != nil {
			s.stacked[i+1], parsed[i] = rules.Parse(file.name, file.data)
		}
	}
	if !s.stacked[2].Inherits() {
		parsed[0] = nil
	}
	s.stacked[0] = builtIn()
	s.set, s.problems = rules.Combine(s.stacked[:]...)
	s.problems = slices.Concat(parsed[0], parsed[1], s.problems)
	s.layers = slices.Clone(s.set.Layers)
	if own := files[1]; own != nil && own.from != "" {
		s.layers[len(s.layers)-1] += " (" + own.from + ")"
	}
	if len(found.attributes) > 0 {
		s.attributes = rules.ParseAttributes(found.attributes)
	}
	return s, nil
}

// edit says what a change's own rules file would do in place of the one that it started from.
func (s *ruleSet) edit(proposed *proposedRules) *comment.RulesEdit {
	before, _ := rules.Parse(proposed.after.name, proposed.before)
	after, problems := rules.Parse(proposed.after.name, proposed.after.data)
	old, _ := rules.Combine(s.stacked[0], s.stacked[1], before)
	set, layering := rules.Combine(s.stacked[0], s.stacked[1], after)
	layering = slices.DeleteFunc(layering, func(p rules.Problem) bool { return p.File != proposed.after.name })
	return &comment.RulesEdit{Path: proposed.after.name, Difference: rules.Compare(old, set), Problems: append(problems, layering...)}
}

// describeProblems words problems for warn, which says "warning" itself.
func describeProblems(problems []rules.Problem) []string {
	lines := make([]string, len(problems))
	for i, p := range problems {
		p.Warning = false
		lines[i] = p.String()
	}
	return lines
}
