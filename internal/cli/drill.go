package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/output/document"
	"pr-walkthrough/internal/output/report"
	"pr-walkthrough/internal/tools/drill"
	"pr-walkthrough/internal/tools/drill/tui"
)

type drillFlags struct {
	inputFlags
	format                 format
	answers, output, slice string
	fresh                  bool
}

func drillCommand() *cobra.Command {
	var f drillFlags
	cmd := &cobra.Command{
		Use:   "drill [BASE]",
		Short: "Explain your own change in ten minutes, and get its description",
		Long: `Asks you to explain BASE...HEAD against a clock, checks the form of your answers, and writes them as a
pull request description. Answers are saved as you type, and the next drill on the branch takes them up.`,
		Example: `  pr-walkthrough drill --output description.md
  pr-walkthrough drill --format markdown > worksheet.md
  pr-walkthrough drill --answers worksheet.md`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: f.completeRevision,
		RunE:              func(cmd *cobra.Command, args []string) error { return f.run(cmd, strings.Join(args, "")) },
	}
	f.layerFlags.register(cmd)
	f.registerTicket(cmd)
	f.format.register(cmd)
	f.registerHead(cmd)
	cmd.Flags().StringVar(&f.answers, "answers", "", "check the filled worksheet in `FILE`, or standard input with -")
	cmd.Flags().StringVarP(&f.output, "output", "o", "", "also write the description alone to `FILE`")
	cmd.Flags().StringVar(&f.slice, "slice", "", "drill the slice `NAME` of a large change")
	cmd.Flags().BoolVar(&f.fresh, "fresh", false, "start without the saved answers")
	return cmd
}

func (f *drillFlags) run(cmd *cobra.Command, base string) error {
	if isAddress(base) {
		return badUsage(errors.New("a drill checks your answers against a local repository: check the pull request's branch out, and name its base"))
	}
	if output, err := os.Stat(f.output); err == nil && os.SameFile(output, statInput(cmd, f.answers)) {
		return badUsage(fmt.Errorf("%s is the worksheet, and the description would overwrite it: give --output another name", f.output))
	}
	in, err := f.load(cmd, base)
	if err != nil {
		return err
	}
	warn(cmd, in.warnings()...)
	result, err := walkthrough.Run(cmd.Context(), in.Input)
	if err == nil && f.slice != "" {
		err = drill.Refocus(&result, f.slice)
	}
	if err != nil {
		return err
	}
	warn(cmd, report.UnreadWarnings(result.Unread)...)
	plan := drill.NewPlan(&result, in.Change.Files)
	// The screen goes to standard error when the result is piped on.
	screen := cmd.OutOrStdout()
	if !isTerminal(screen) {
		screen = cmd.ErrOrStderr()
	}
	switch {
	case f.answers != "":
		answers, err := readAnswers(cmd, f.answers)
		if err != nil {
			return err
		}
		return f.conclude(cmd, in, &plan, answers)
	case f.format == formatText && isTerminal(cmd.InOrStdin()) && isTerminal(screen):
		return f.sit(cmd, in, &plan, screen)
	case f.format == formatText:
		warn(cmd, "there is no terminal, so this is the worksheet: fill it in and pass it with --answers FILE")
	}
	if f.output != "" {
		warn(cmd, f.output+" is not written: there is no description until there are answers")
	}
	if f.format == formatJSON {
		return report.JSON(cmd.OutOrStdout(), plan)
	}
	_, err = io.WriteString(cmd.OutOrStdout(), report.EscapeWorkflowCommands(drill.Worksheet(&plan, nil)))
	return err
}

func (f *drillFlags) sit(cmd *cobra.Command, in *input, plan *drill.Plan, screen io.Writer) error {
	saved, err := drill.FindSaved(cmd.Context(), in.Repository, f.head, f.slice)
	if err != nil {
		return err
	}
	s := tui.Screen{Plan: plan, Answers: drill.Answers{}, In: cmd.InOrStdin(), Out: screen}
	s.Save = func(answers drill.Answers) error { return saved.Write(drill.Worksheet(plan, answers)) }
	if _, statErr := os.Stat(string(saved)); statErr == nil && !f.fresh {
		if s.Answers, err = readAnswers(cmd, string(saved)); err != nil {
			return fmt.Errorf("%w; --fresh starts without them", err)
		}
	}
	finished, err := s.Run(cmd.Context())
	if finished {
		return errors.Join(err, f.conclude(cmd, in, plan, s.Answers))
	}
	if len(s.Answers) == 0 {
		return err
	}
	d := document.New(cmd.OutOrStdout(), false)
	d.Listing("", drill.Description(s.Answers, plan.FollowUp()))
	if err = errors.Join(err, d.Flush()); err != nil {
		return err
	}
	return note(cmd, "\nStopped. Run the same command to go on. Your answers are saved in\n"+string(saved))
}

func (f *drillFlags) conclude(cmd *cobra.Command, in *input, plan *drill.Plan, answers drill.Answers) error {
	check, err := drill.CheckForm(answers, drill.AtHead(cmd.Context(), in.Source))
	if err != nil {
		return err
	}
	description := drill.Description(answers, plan.FollowUp())
	if f.format == formatJSON {
		err = report.JSON(cmd.OutOrStdout(), struct {
			drill.Check
			Description string `json:"description"`
		}{check, description})
	} else {
		d := document.New(cmd.OutOrStdout(), f.format == formatMarkdown)
		check.Show(d)
		d.Heading("Pull request description")
		d.Listing("markdown", description)
		err = d.Flush()
	}
	if err != nil || f.output == "" {
		return err
	}
	if err := os.WriteFile(f.output, []byte(description), 0o644); err != nil {
		return fmt.Errorf("writing the description: %w", err)
	}
	return nil
}

func readAnswers(cmd *cobra.Command, name string) (drill.Answers, error) {
	text, err := readText(cmd, name, "the worksheet")
	if err != nil {
		return nil, err
	}
	answers, err := drill.ParseAnswers(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return answers, nil
}
