package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/input/git"
)

func commandNames(parent *cobra.Command) []string {
	var names []string
	for _, child := range parent.Commands() {
		names = append(names, child.Name())
	}
	return names
}

// meantCommand returns the command under parent that word most likely stands for, or "".
func meantCommand(parent *cobra.Command, word string) string {
	if word == "version" && parent.Version != "" {
		return "--version"
	}
	for _, child := range parent.Commands() {
		for _, nested := range child.Commands() {
			if nested.Name() == word {
				return child.Name() + " " + word
			}
		}
	}
	return rules.Closest(word, commandNames(parent))
}

// oneBase takes several arguments for a mistyped command, if the first is near one.
func oneBase(cmd *cobra.Command, args []string) error {
	if len(args) <= 1 {
		return nil
	}
	if name := meantCommand(cmd, args[0]); name != "" {
		return fmt.Errorf("%q is no command: did you mean %s?", args[0], name)
	}
	return fmt.Errorf("got %d arguments, and there is one BASE: name the other end with --head REV", len(args))
}

// explainBase explains the failure of a BASE that was probably meant as something else.
func explainBase(cmd *cobra.Command, args []string, err error) error {
	var unknown *git.UnknownRevisionError
	baseFailed := len(args) == 1 && (errors.Is(err, git.ErrNotRepository) || errors.As(err, &unknown) && unknown.Name == args[0] && unknown.Remote == "")
	if !baseFailed {
		return err
	}
	info, statErr := os.Stat(args[0])
	switch name := meantCommand(cmd, args[0]); {
	case statErr == nil && info.Mode().IsRegular():
		return fmt.Errorf("%q is a file, not a revision: to read it as a diff, pass --diff %s", args[0], args[0])
	case isClone(args[0]):
		return fmt.Errorf("%q is a repository, not a revision: to read its branch, pass -C %s", args[0], args[0])
	case name != "":
		return badUsage(fmt.Errorf("%q is no command, and no revision here: did you mean %s?", args[0], name))
	}
	return err
}
