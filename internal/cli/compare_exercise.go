package cli

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/input/config"
	"pr-walkthrough/internal/input/local"
	"pr-walkthrough/internal/output/document"
	"pr-walkthrough/internal/output/report"
	"pr-walkthrough/internal/tools/compare"
	"pr-walkthrough/internal/tools/exercise"
	"pr-walkthrough/internal/tools/gaplog"
)

type exerciseFlags struct {
	exercise bool
	seed     uint64
	export   string
	log      logFlag
}

func (f *exerciseFlags) register(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.exercise, "exercise", false,
		"answer before you see the analysis, of your own candidates or of one of: "+strings.Join(exercise.Names(), ", "))
	cmd.Flags().Uint64Var(&f.seed, "seed", 0, "shuffle the same way for the same `NUMBER`")
	cmd.Flags().StringVar(&f.export, "export", "", "write the exercise's ticket, code and diffs into `DIR`, and ask nothing")
	f.log.register(cmd)
}

func (f *compareFlags) runExercise(cmd *cobra.Command, args []string) error {
	switch {
	case len(args) == 0:
		return listExercises(cmd)
	case f.format != formatText:
		return badUsage(errors.New("an exercise is a dialogue, and has no other --format"))
	case f.ticket == "-" || slices.Contains(args, "-"):
		return badUsage(errors.New("an exercise reads your answers from standard input: give the ticket and the candidates as files"))
	case len(args) > 1 && f.export != "":
		return badUsage(errors.New("--export is for a shipped exercise"))
	}
	if !cmd.Flags().Changed("seed") {
		f.seed = rand.Uint64()
	}
	s := exercise.Attempt{Random: rand.New(rand.NewPCG(f.seed, 0)), In: cmd.InOrStdin(), Out: cmd.OutOrStdout()}
	var c *contest
	var err error
	if len(args) > 1 {
		c, err = f.loadContest(cmd, args)
		s.Name = cmp.Or(f.ticket, "exercise")
	} else if s.Exercise, err = exercise.Load(strings.ToLower(args[0])); err != nil {
		return badUsage(fmt.Errorf("%w, or give two or more candidates", err))
	} else if f.export != "" {
		return exportExercise(cmd, &s.Exercise, f.export)
	} else {
		c, err = f.shippedContest(cmd, &s.Exercise)
	}
	if err != nil {
		return err
	}
	for i, source := range c.sources {
		name := source.Title
		if len(args) > 1 {
			name = args[i]
		}
		s.Entries = append(s.Entries, exercise.Entry{Name: name, Change: source.Change})
	}
	s.Ticket = c.ticket
	s.Analyse = func(labels []string) (compare.Comparison, error) { return c.compare(cmd.Context(), labels) }
	s.Log = func(e gaplog.Entry) error { return f.log.add(cmd, f.dir, e) }
	return s.Run()
}

// shippedContest leaves out the rules of the repository that the user happens to be in.
func (f *compareFlags) shippedContest(cmd *cobra.Command, e *exercise.Exercise) (*contest, error) {
	set, err := f.stack(cmd.Context(), config.Layers{})
	if err != nil {
		return nil, err
	}
	c := &contest{ruleSet: set, ticket: e.Ticket}
	for _, solution := range e.Solutions {
		diff, err := change.ParseDiff(strings.NewReader(solution.Diff()))
		if err != nil {
			return nil, fmt.Errorf("reading the exercise %s: %w", e.Name, err)
		}
		c.sources = append(c.sources, &source{Source: &local.Source{Input: walkthrough.Input{Change: diff}, Title: solution.Name}})
	}
	return c, nil
}

func exportExercise(cmd *cobra.Command, e *exercise.Exercise, dir string) error {
	if err := e.Export(dir); err != nil {
		return err
	}
	return note(cmd, "Wrote the ticket, the code and the candidates' diffs to "+dir)
}

func listExercises(cmd *cobra.Command) error {
	d := document.New(cmd.OutOrStdout(), false)
	d.Heading("Start an exercise with `pr-walkthrough compare --exercise NAME`")
	for _, name := range exercise.Names() {
		e, err := exercise.Load(name)
		if err != nil {
			return err
		}
		d.Item(report.Plain, name+": "+e.Title)
	}
	return d.Flush()
}
