// Command question-sheet draws random questions from past pull requests, for a judge to grade.
// docs/quality.md tells how to use it.
package main

import (
	"context"
	"encoding/csv"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	prwalkthrough "pr-walkthrough"
	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/input/git"
)

type options struct {
	clones         string
	count, perRule int
	seed           uint64
	onRequest      bool
}

// pull is a row of the list: a repository as owner/name, a pull request's number, and the commits that it runs between.
type pull struct{ repository, number, base, head string }

type entry struct {
	pull
	title    string
	question walkthrough.Question
}

func main() {
	var o options
	flag.StringVar(&o.clones, "clones", ".", "the folder that holds a clone of each repository, as owner/name")
	flag.IntVar(&o.count, "count", 150, "the most questions on the sheet")
	flag.IntVar(&o.perRule, "per-rule", 150, "the most questions of one rule")
	flag.Uint64Var(&o.seed, "seed", 1, "the same seed draws the same sheet")
	flag.BoolVar(&o.onRequest, "on-request", false, "draw from the questions that show only on request")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: question-sheet [flags] < LIST.tsv")
		flag.PrintDefaults()
	}
	flag.Parse()
	if err := run(context.Background(), o, os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "question-sheet:", plaintext.Line(err.Error()))
		os.Exit(1)
	}
}

func run(ctx context.Context, o options, list io.Reader, out io.Writer) error {
	pulls, err := readList(list)
	if err != nil {
		return err
	}
	builtIn, _ := rules.ParseBuiltIn(prwalkthrough.Rules()) // the tests check these rules
	set, _ := rules.Combine(builtIn)
	var entries []entry
	asked := 0
	for _, p := range pulls {
		found, err := ask(ctx, filepath.Join(o.clones, p.repository), p, set)
		if err != nil {
			return fmt.Errorf("%s#%s: %w", p.repository, p.number, err)
		}
		found = slices.DeleteFunc(found, func(e entry) bool { return e.question.OnRequest != o.onRequest })
		entries, asked = append(entries, found...), asked+min(len(found), 1)
	}
	var sheet strings.Builder
	fmt.Fprintf(&sheet, "%d questions on %d of %d pull requests\n", len(entries), asked, len(pulls))
	for i, e := range draw(entries, o) {
		at := e.question.Evidence[0]
		fmt.Fprintf(&sheet, "\n%d. %s#%s %s..%s %s\n", i+1, e.repository, e.number, e.base, e.head, plaintext.Line(e.title))
		fmt.Fprintf(&sheet, "[%s] %s\n%s\n", e.question.Rule, plaintext.Line(e.question.Text), plaintext.Line(e.question.Fact))
		fmt.Fprintf(&sheet, "%s:%d (%s)\ngrade:\n", plaintext.Line(at.Path), at.Line, at.Side)
	}
	_, err = io.WriteString(out, sheet.String())
	return err
}

func readList(list io.Reader) ([]pull, error) {
	reader := csv.NewReader(plaintext.Decoder(list))
	reader.Comma = '\t'
	rows, err := reader.ReadAll()
	if err != nil {
		return nil, fmt.Errorf("reading the list: %w", err)
	}
	const columns = 4
	if len(rows) == 0 || len(rows[0]) < columns {
		return nil, errors.New("the list needs a header and the columns repository, number, base and head, with tabs between them")
	}
	var pulls []pull
	for _, row := range rows[1:] {
		pulls = append(pulls, pull{row[0], row[1], row[2], row[3]})
	}
	return pulls, nil
}

func ask(ctx context.Context, clone string, p pull, set *rules.Set) ([]entry, error) {
	repository, err := git.Open(ctx, clone)
	if err != nil {
		return nil, err
	}
	span, err := repository.Range(ctx, p.base, p.head)
	if err != nil {
		return nil, err
	}
	c, err := repository.Change(ctx, span, span.Head.ID)
	if err != nil {
		return nil, err
	}
	objects := repository.Objects()
	defer objects.Close()
	w, err := walkthrough.Run(ctx, walkthrough.Input{Change: c, Rules: set, Base: objects.Tree(span.Fork), Head: objects.Tree(span.Head.ID)})
	entries := make([]entry, len(w.Questions))
	for i, q := range w.Questions {
		entries[i] = entry{p, c.Title, q}
	}
	return entries, err
}

func draw(entries []entry, o options) []entry {
	var drawn []entry
	ofRule := map[string]int{}
	for _, i := range rand.New(rand.NewPCG(o.seed, 0)).Perm(len(entries)) {
		if rule := entries[i].question.Rule; len(drawn) < o.count && ofRule[rule] < o.perRule {
			drawn = append(drawn, entries[i])
			ofRule[rule]++
		}
	}
	return drawn
}
