// Package tui runs a drill in a terminal.
package tui

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"charm.land/bubbles/v2/textarea"
	tea "charm.land/bubbletea/v2"

	"pr-walkthrough/internal/tools/drill"
)

// Screen is one run of a drill.
type Screen struct {
	Plan *drill.Plan
	// Answers holds those of an earlier run, and receives the new ones.
	Answers drill.Answers
	// Save is called within a second of each change, so that even a closed window loses next to nothing.
	Save func(drill.Answers) error
	In   io.Reader
	Out  io.Writer
}

// Run asks the prompts. finished is false if the author stopped before the last; the answers are saved either way.
func (s *Screen) Run(ctx context.Context) (finished bool, err error) {
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGHUP)
	defer stop()
	m := newModel(s, time.Now())
	_, err = tea.NewProgram(m, tea.WithContext(ctx), tea.WithInput(s.In), tea.WithOutput(s.Out)).Run()
	if errors.Is(err, tea.ErrInterrupted) || ctx.Err() != nil {
		err = nil
	} else if err != nil {
		err = fmt.Errorf("running the drill: %w", err)
	}
	m.save()
	return m.finished, errors.Join(err, m.saveErr)
}

// maxAnswer keeps seven answers, in any script, within what a worksheet may hold. It is in characters.
const maxAnswer = 2000

// step is a prompt and the round that it is in.
type step struct {
	round int
	drill.Prompt
}

type model struct {
	*Screen
	steps []step
	at    int
	// narrowing is set while the slice of a large change is shown, before the clock starts.
	narrowing, finished bool
	input               textarea.Model
	spent               []time.Duration
	lastTick            time.Time
	saved               drill.Answers
	saveErr             error
	width, height       int
}

func newModel(s *Screen, now time.Time) *model {
	m := &model{
		Screen: s, narrowing: s.Plan.Slice != nil, input: textarea.New(), lastTick: now,
		spent: make([]time.Duration, len(s.Plan.Rounds)), saved: maps.Clone(s.Answers), width: 80, height: 24,
	}
	for i, round := range s.Plan.Rounds {
		for _, prompt := range round.Prompts {
			m.steps = append(m.steps, step{i, prompt})
		}
	}
	m.input.ShowLineNumbers = false
	m.input.SetStyles(textarea.Styles{})
	m.input.KeyMap.InsertNewline.SetKeys("alt+enter", "shift+enter")
	m.input.SetWidth(m.width)
	m.input.Focus()
	// An earlier run is taken up at its last answer, which may be unfinished.
	last := 0
	for i, step := range m.steps {
		if s.Answers[step.Field] != "" && i < len(m.steps)-1 {
			last = i
		}
	}
	if s.Answers[drill.FollowUp] != "" {
		last = 0
	}
	m.show(last)
	return m
}

func (m *model) show(at int) {
	answer := m.Answers[m.steps[at].Field]
	m.at, m.input.CharLimit = at, max(maxAnswer, 2*len(answer))
	m.input.SetValue(answer)
}

func (m *model) save() {
	if !maps.Equal(m.saved, m.Answers) {
		if m.saveErr = m.Save(m.Answers); m.saveErr == nil {
			m.saved = maps.Clone(m.Answers)
		}
	}
}

type tick time.Time

func nextTick() tea.Cmd {
	return tea.Tick(time.Second/2, func(t time.Time) tea.Msg { return tick(t) })
}

func (m *model) Init() tea.Cmd { return nextTick() }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tick:
		if !m.narrowing {
			m.spent[m.steps[m.at].round] += time.Time(msg).Sub(m.lastTick)
		}
		m.lastTick = time.Time(msg)
		m.save()
		return m, nextTick()
	case tea.WindowSizeMsg:
		if msg.Width > 0 && msg.Height > 0 {
			m.width, m.height = min(msg.Width, 100), msg.Height
			m.input.SetWidth(m.width)
			m.input.SetHeight(min(max(m.height/4, 2), 8))
		}
		return m, nil
	case tea.KeyPressMsg:
		switch msg.String() {
		case "ctrl+c":
			return m, tea.Quit
		case "enter", "ctrl+j", "tab":
			return m, m.advance()
		case "shift+tab":
			m.show(max(m.at-1, 0))
			return m, nil
		}
	}
	if m.narrowing || m.finished {
		return m, nil
	}
	var cmd tea.Cmd
	m.input, cmd = m.input.Update(msg)
	if answer, field := strings.TrimSpace(m.input.Value()), m.steps[m.at].Field; answer != "" {
		m.Answers[field] = answer
	} else {
		delete(m.Answers, field)
	}
	return m, cmd
}

func (m *model) advance() tea.Cmd {
	switch {
	case m.narrowing:
		m.narrowing = false
	case m.at == len(m.steps)-1:
		m.finished = true
		return tea.Quit
	default:
		m.show(m.at + 1)
	}
	return nil
}
