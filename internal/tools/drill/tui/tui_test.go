package tui

import (
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/tools/drill"
)

func TestEachRoundHasItsOwnClockThatCutsNobodyOff(t *testing.T) {
	plan, start := drill.NewPlan(&walkthrough.Walkthrough{}, nil), time.Now()
	m := newModel(&Screen{Plan: &plan, Answers: drill.Answers{}}, start)
	enter, back := tea.KeyPressMsg{Code: tea.KeyEnter}, tea.KeyPressMsg{Code: tea.KeyTab, Mod: tea.ModShift}
	for _, step := range []struct {
		msg  tea.Msg
		want string
	}{
		{tick(start.Add(45 * time.Second)), "1:15 left"},
		{enter, "1:15 left"},
		{tick(start.Add(130 * time.Second)), "0:10 over"},
		{enter, "2:00 left"},
		{back, "0:10 over"},
		{tea.WindowSizeMsg{Width: 12, Height: 3}, "over"},
		{enter, "2:00"},
		{enter, "3:00"},
	} {
		m.Update(step.msg)
		if screen := m.View().Content; !strings.Contains(screen, step.want) {
			t.Fatalf("no %q in\n%s", step.want, screen)
		}
	}
}
