package agent

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	prwalkthrough "pr-walkthrough"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/input/config"
	"pr-walkthrough/internal/input/git"
	"pr-walkthrough/internal/input/local"
	"pr-walkthrough/internal/tools/example"
	"pr-walkthrough/internal/tools/replay"
)

const (
	draftName     = "draft.yaml"
	defaultLast   = 200
	samplesOfRule = 5
)

type guideRequest struct {
	Rule string `json:"rule,omitempty" jsonschema:"the id of a built-in rule, such as call-without-timeout, to get its source in place of the guide"`
}

type guideResult struct {
	Text string `json:"text"`
}

func (s *Server) ruleGuide(_ context.Context, in guideRequest) (guideResult, string, error) {
	if in.Rule == "" {
		text := prwalkthrough.RuleGuide + "\nSave a rule as " + rules.FolderPath + "/ID.yaml, once try_rule shows that it asks rarely and aptly.\n"
		return guideResult{text}, text, nil
	}
	files, _ := fs.Glob(prwalkthrough.Rules(), rules.Folder+"/*/*.yaml") // the pattern is valid
	i := slices.IndexFunc(files, func(file string) bool { return strings.EqualFold(path.Base(file), in.Rule+".yaml") })
	if i < 0 {
		return guideResult{}, "", fmt.Errorf("no built-in rule %q has a file of its own; pr-walkthrough rules list names the rules", in.Rule)
	}
	source, err := fs.ReadFile(prwalkthrough.Rules(), files[i])
	return guideResult{string(source)}, string(source), err
}

type trialRequest struct {
	Rules string `json:"rules" jsonschema:"the YAML text of a rules file, which is tried in place of the repository's"`
	Last  int    `json:"last,omitempty" jsonschema:"how many past changes to replay; the default is 200"`
}

type trialResult struct {
	// Problems are the draft's mistakes and warnings. A mistake ends the trial.
	Problems []string `json:"problems"`
	// Examples counts the examples and near misses that were run.
	Examples int             `json:"examples"`
	Failures []string        `json:"failures"`
	History  *replay.Summary `json:"history,omitempty"`
}

func (s *Server) tryRule(ctx context.Context, in trialRequest) (out trialResult, _ string, err error) {
	if in.Last < 0 || in.Last > replay.MaxChanges {
		return out, "", fmt.Errorf("last is from 1 to %d", replay.MaxChanges)
	}
	inForce, err := s.rulesOnDisk(ctx)
	if err != nil {
		return out, "", err
	}
	layers := inForce.From
	layers.Own = config.Files{Sources: []rules.Source{{Name: draftName, Path: "rules.yaml", Data: []byte(in.Rules)}}}
	draft := s.Loader.Load(layers)
	out.Problems, out.Failures = describe(draft.Problems), []string{}
	if draft.Invalid() {
		return out, "", nil
	}
	drafted := map[string]bool{}
	for _, rule := range slices.Concat(draft.Set.Rules, draft.Set.Off) {
		if rule.Origin.File != draftName {
			continue
		}
		drafted[rule.ID] = true
		results, err := example.Run(ctx, draft.Set, rule, example.Written(rule))
		if err != nil {
			return out, "", err
		}
		out.Examples += len(results)
		for _, r := range results {
			if !r.Passed() {
				out.Failures = append(out.Failures, fmt.Sprintf("%s:%d: %s: %s", r.File, r.Line, rule.ID, r.Failure))
			}
		}
	}
	summary, err := s.replay(ctx, draft.Set, cmp.Or(in.Last, defaultLast))
	summary.Rules = slices.DeleteFunc(summary.Rules, func(r replay.Rate) bool { return !drafted[r.Rule] })
	out.History = &summary
	return out, "", err
}

func (w Workspace) replay(ctx context.Context, set *rules.Set, last int) (replay.Summary, error) {
	repo, err := git.Open(ctx, w.Dir)
	if err != nil {
		return replay.Summary{}, err
	}
	branch := w.Base
	if branch == "" {
		branch, _ = repo.DefaultBase(ctx) // without one, the history in hand will do
	}
	tip, err := repo.Resolve(ctx, cmp.Or(branch, "HEAD"))
	if err != nil {
		return replay.Summary{}, err
	}
	commits, err := replay.History(ctx, repo, tip[0].ID, last)
	if err != nil || len(commits) == 0 {
		return replay.Summarise(set, nil, 0), err
	}
	for i := range commits {
		commits[i].Pull.Base = git.BranchOf(tip[0].Name)
	}
	objects := repo.Objects()
	defer objects.Close()
	job := replay.Replay{Repo: repo, Commits: commits, Attributes: local.Files(ctx, repo, objects)}
	outcomes, err := job.Run(ctx, set)
	if err != nil {
		return replay.Summary{}, err
	}
	return replay.Summarise(set, outcomes[0], samplesOfRule), nil
}
