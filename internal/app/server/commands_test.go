package server_test

import (
	"testing"

	"pr-walkthrough/internal/testkit/githubtest"
)

func TestDismissUndoOffAndOn(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		repo.Permit("ann", "write")
		pull := w.open(repo, 1, 2, 3)
		w.say(pull, "ann", "/walkthrough dismiss ZONE-1, 2 not ours")
		w.comment(pull, "!"+asks(1), "!"+asks(2), "3. "+asks(3), "Dismissed: 2 `zone-2` by `ann` (not ours)")
		w.say(pull, "ann", "/walkthrough undo 2")
		w.comment(pull, "!"+asks(1), "2. "+asks(2))

		w.say(pull, "ann", "/walkthrough dismiss zoen-3")
		w.comment(pull, "Did you mean `zone-3`", "!To rehearse")
		w.say(pull, "octo", "/walkthrough please")
		w.comment(pull, "no command", "**Commands**", "!Did you mean")
		w.say(pull, "octo", "/walkthrough help")
		w.comment(pull, "!no command", "**Commands**")

		w.say(pull, "ann", "/walkthrough off")
		w.settle(pull.Push(touching("once", 4)))
		w.silent(pull)
		w.say(pull, "octo", "/walkthrough")
		w.comment(pull, "switched it off", "!"+asks(3))
		w.say(pull, "ann", "/walkthrough on")
		w.comment(pull, "1. "+asks(1), "2. "+asks(2), "4. "+asks(4), "!**Commands**")
	})
}

func TestADismissalCoversOnlyWhatWasAsked(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		repo.Permit("ann", "write")
		pull := w.open(repo, 1, 2)
		_, dismissed := pull.Say("ann", "/walkthrough dismiss 1, 2")
		w.settle(dismissed, pull.Push(githubtest.Files{"zone1/other.md": "debit unseen\n"}))
		w.comment(pull, "1. "+asks(1), "debit unseen", "!debit once", "Dismissed on other lines")

		w.loseDatabase()
		w.settle(pull.Push(githubtest.Files{"zone2/other.md": "debit later\n"}))
		w.comment(pull, "2. "+asks(2), "debit later", "!debit once", "by `ann`")
		w.say(pull, "ann", "/walkthrough dismiss 1, 2")
		w.comment(pull, "No questions", "!Clean")
	})
}

func TestAnAuthorWithoutWriteAccessHidesNothing(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		repo.Permit("ann", "write")
		pull := w.open(repo, 1, 2)
		w.say(pull, "octo", "/walkthrough dismiss 1\n/walkthrough off\n/walkthrough wrong 2 it is prose")
		w.comment(pull, "2 open questions", "needs write access", "**Called wrong** by `octo`: it is prose")
		w.loseDatabase()
		w.settle(pull.Push(touching("once", 3)))
		w.comment(pull, "3 open questions", "**Called wrong**")
		w.say(pull, "octo", "/walkthrough undo 2")
		w.comment(pull, "!Called wrong")
		w.say(pull, "ann", "/walkthrough wrong 2 so it is")
		w.comment(pull, "!"+asks(2), "Called wrong: 2 `zone-2` by `ann` (so it is)")
	})
}

func TestOffOutlivesTheDatabase(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		repo.Permit("ann", "write")
		off, onAgain := w.open(repo, 1), w.open(repo, 1)
		w.say(off, "ann", "/walkthrough off")
		w.say(off, "stranger", "/walkthrough on")
		w.say(onAgain, "ann", "/walkthrough off\n/walkthrough on")
		w.loseDatabase()
		w.settle(off.Push(touching("once", 2)), onAgain.Push(touching("once", 2)))
		w.silent(off)
		w.comment(onAgain, asks(2))
	})
}

func TestAllListsWhatTheBudgetCut(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		repo.Commit("main", githubtest.Files{rulesPath: zoneRules() + "max_questions: 2\n"})
		pull := w.open(repo, 1, 2, 3)
		w.comment(pull, "!"+asks(3), "not shown: `zone-3`")
		w.say(pull, "octo", "/walkthrough all")
		w.comment(pull, "3. "+asks(3), "!not shown")
	})
}

func TestQuestionsToRehearseWaitForARequest(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		repo.Commit("main", githubtest.Files{rulesPath: zoneRules() + "overrides: {zone-2: {mode: request}}"})
		quiet, asked := w.open(repo, 2), w.open(repo, 1, 2)
		w.silent(quiet)
		w.comment(asked, "1 open question", "!"+asks(2), "!To rehearse")
		w.say(asked, "octo", "/walkthrough")
		w.comment(asked, "1 open question", "**To rehearse**\n\n- [ ] **2. "+asks(2))
	})
}

func TestClosingQuestionsComeUnaskedOnlyAtALowThreshold(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		const closing = "What did you leave unchanged"
		w.comment(w.open(repo, 1), "!"+closing)
		repo.Commit("main", githubtest.Files{rulesPath: zoneRules() + "threshold: normal\n"})
		w.comment(w.open(repo, 1), closing)
	})
}
