package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	prwalkthrough "pr-walkthrough"
	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/output/report"
	"pr-walkthrough/internal/tools/example"
)

type testFlags struct {
	layerFlags
	conditions, verbose bool
}

func rulesTestCommand() *cobra.Command {
	var f testFlags
	cmd := &cobra.Command{
		Use:   "test [FILE] [ID...]",
		Short: "Run each rule's examples and near misses",
		Long: `A rule must fire on each of its examples, on the marked lines, and on none of its near misses.
These stand in the rule, or in ID.txtar below the folder rules. Such a file may be named in place of its ID.
With no ID it tests the repository's rules, or with --builtin the built-in ones.
It exits with 1 if one fails, or if a file has a mistake.`,
		ValidArgsFunction: f.completeRule,
		RunE:              f.run,
	}
	f.register(cmd)
	cmd.Flags().BoolVar(&f.conditions, "conditions", false, "also fail on each with, unless and not that can be deleted with every sample still passing")
	cmd.Flags().BoolVarP(&f.verbose, "verbose", "v", false, "show the question of every example, not only of the first")
	return cmd
}

func (f *testFlags) run(cmd *cobra.Command, args []string) error {
	var file []string
	if len(args) > 0 && namesFile(args[0]) {
		file, args = args[:1], args[1:]
	}
	ids := make([]string, len(args))
	for i, id := range args {
		ids[i] = strings.ToLower(strings.TrimSuffix(filepath.Base(id), samplesExtension))
	}
	chosen := func(s rules.Source) bool { return len(ids) == 0 || slices.Contains(ids, example.RuleOf(s)) }
	f.checks = chosen
	s, err := f.loadFile(cmd.Context(), file, len(ids) == 0 && f.builtIn == "")
	if err != nil {
		return err
	}
	archives, err := f.archives(&s, len(ids) > 0)
	if err != nil {
		return err
	}
	suite, problems := example.NewSuite(s.set, slices.DeleteFunc(archives, func(a rules.Source) bool { return !chosen(a) }))
	invalid := showProblems(cmd, append(s.problems, problems...))
	list := slices.DeleteFunc(slices.Concat(s.set.Rules, s.set.Off), func(r *rules.Rule) bool {
		own := r.Origin.BuiltIn && f.builtIn != "" || s.loaded.Own != nil && r.Origin.Layer == s.loaded.Own.Name
		return len(ids) > 0 || !own && suite[r.ID] == nil
	})
	factFiles := suite.FactFiles(s.set)
	list = append(list, factFiles...)
	for _, id := range ids {
		if slices.ContainsFunc(factFiles, func(r *rules.Rule) bool { return r.ID == id }) {
			continue
		}
		r, err := findRule(s.set, id)
		if err != nil {
			return cmp.Or(invalid, err)
		}
		list = append(list, r)
	}
	reports, err := suite.Test(cmd.Context(), s.set, list, f.conditions)
	if err != nil {
		return err
	}
	return cmp.Or(f.show(cmd, reports), invalid)
}

// archives reads the repository's files of samples. The other layers' count for rules that are named, and with --builtin.
func (f *testFlags) archives(s *ruleSet, named bool) ([]rules.Source, error) {
	own, err := s.loaded.From.Own.Samples()
	var builtIn, owner []rules.Source
	if err == nil && named {
		owner, err = s.loaded.From.Owner.Samples()
	}
	if err == nil && f.builtIn != "" {
		builtIn, err = rules.ReadSamples(os.DirFS(f.builtIn), "")
	} else if err == nil && named {
		builtIn, err = rules.ReadSamples(prwalkthrough.Rules(), "")
	}
	// A rule that took the place of a built-in one is not held to that one's samples.
	builtIn = slices.DeleteFunc(builtIn, func(a rules.Source) bool {
		r := s.set.Find(example.RuleOf(a))
		return r != nil && !r.Origin.BuiltIn
	})
	return slices.Concat(builtIn, owner, own), err
}

// samplesExtension ends the name of a file of samples, which as an argument stands for its rule.
const samplesExtension = ".txtar"

func namesFile(arg string) bool {
	if strings.HasSuffix(arg, samplesExtension) {
		return false
	}
	info, err := os.Stat(arg)
	return rules.IsYAML(arg) || err == nil && (!info.IsDir() || strings.ContainsAny(arg, `./\`))
}

func (f *testFlags) show(cmd *cobra.Command, reports []example.Report) error {
	p := report.NewPrinter(cmd.OutOrStdout())
	var ran, failed, untested int
	for _, r := range reports {
		showReport(p, &r, f.verbose)
		ran, failed, untested = ran+len(r.Results), failed+len(r.Failures()), untested+len(r.Untested)
	}
	if ran == 0 {
		p.Wrap("", p.Paint(report.Yellow, "No rule has examples or near misses."))
	}
	switch err := p.Flush(); {
	case err != nil:
		return err
	case failed > 0:
		return fmt.Errorf("%d of %d examples and near misses failed", failed, ran)
	case untested > 0:
		return errors.New("found " + plaintext.Count(untested, "condition") + " that no sample needs")
	}
	return nil
}

func showReport(p *report.Printer, r *example.Report, verbose bool) {
	examples := slices.DeleteFunc(slices.Clone(r.Results), func(result example.Result) bool { return result.NearMiss })
	nearMisses := len(r.Results) - len(examples)
	counts := fmt.Sprintf("  %s, %d near miss", plaintext.Count(len(examples), "example"), nearMisses)
	if nearMisses != 1 {
		counts += "es"
	}
	verdict := p.Paint(report.Green, "ok    ")
	if len(r.Failures())+len(r.Untested) > 0 {
		verdict = p.Paint(report.Red, "FAIL  ")
	} else if len(r.Results) == 0 {
		verdict = p.Paint(report.Faint, "none  ")
	}
	p.Line(verdict, p.Paint(report.Bold, r.Rule.ID), p.Paint(report.Faint, counts))
	const indent = "      "
	for i, e := range examples {
		if !e.Passed() || !verbose && (i > 0 || len(r.Failures()) > 0) {
			continue
		}
		if e.Question != nil {
			p.Wrap(indent, p.Prose(report.Plain, e.Question.Text))
		}
		for _, shown := range e.Shown {
			p.Wrap(indent, p.Prose(report.Plain, shown))
		}
	}
	for _, f := range r.Failures() {
		place := p.Paint(report.Cyan, fmt.Sprintf("%s:%d: ", f.File, f.Line))
		p.Wrap(indent, place+p.Paint(report.Plain, strings.TrimSuffix(f.Failure+": "+f.Note, ": ")))
		if f.NearMiss && f.Question != nil {
			p.Excerpt(indent, f.Question.Evidence[0].Excerpt)
		}
		showTraces(p, indent, f.Explanation.Cases)
	}
	for _, e := range r.Untested {
		place := p.Paint(report.Cyan, fmt.Sprintf("%s:%d:%d: ", r.Rule.Origin.File, e.Line, e.Column))
		p.Wrap(indent, place+"every sample passes without this "+e.Key+": add a near miss, or delete it")
	}
}
