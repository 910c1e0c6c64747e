// Package agent brings the questions to a coding agent while it still has the code in hand: as a stop hook, and as an MCP server.
package agent

import (
	"context"
	"slices"

	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/input/config"
	"pr-walkthrough/internal/input/git"
	"pr-walkthrough/internal/input/local"
	"pr-walkthrough/internal/output/comment"
)

// Workspace is where an agent works, and by which rules.
type Workspace struct {
	// Dir is in the repository. Empty means the current directory.
	Dir string
	// Base is the branch that the work is meant for. Empty means the default branch.
	Base string
	// Rules stacks the layers that were found in the repository.
	Rules func(context.Context, config.Layers) (config.Rules, error)
}

// work is a change with its rules. Close it when the engine is done.
type work struct {
	*local.Source
	warnings []string
}

func (w Workspace) read(ctx context.Context, repo *git.Repository, request local.Request) (*work, error) {
	source, warnings, err := readBranch(ctx, repo, request)
	if err != nil {
		return nil, err
	}
	var loaded config.Rules
	layers, err := config.ForRange(ctx, source.Repository, source.Objects, source.Range, false)
	if err == nil {
		loaded, err = w.Rules(ctx, layers)
	}
	if err != nil {
		source.Close()
		return nil, err
	}
	source.Rules, source.Change.BaseBranch = loaded.Set, git.BranchOf(source.Range.Base.Name)
	_, source.Unjudged = rules.Concerning(loaded.Problems, source.Change.Paths())
	return &work{source, append(warnings, describe(loaded.Problems)...)}, nil
}

// readBranch starts at the default branch if the request names no base. Where the clone has none, or has too little
// history to reach it, the work that is not committed can still be read.
func readBranch(ctx context.Context, repo *git.Repository, request local.Request) (source *local.Source, warnings []string, err error) {
	if request.Base != "" || request.End == local.Committed {
		source, err = local.Read(ctx, repo, request)
		return source, nil, err
	}
	request.Base, err = repo.DefaultBase(ctx)
	if err == nil {
		source, err = local.Read(ctx, repo, request)
	}
	if err != nil {
		warnings = []string{"only the work that is not committed was read: " + err.Error()}
		source, err = local.Read(ctx, repo, local.Request{End: request.End})
	}
	return source, warnings, err
}

// open returns the questions that the App would ask unprompted, and that the description or a commit's message does not answer.
func (w *work) open(result *walkthrough.Walkthrough) []walkthrough.Question {
	return slices.DeleteFunc(slices.Clone(result.Asked()), w.answers)
}

func (w *work) answers(q walkthrough.Question) bool {
	return comment.AnswerTo(w.Change.Description, q.Rule) != ""
}

func describe(problems []rules.Problem) []string {
	lines := []string{}
	for _, p := range problems {
		lines = append(lines, p.String())
	}
	return lines
}
