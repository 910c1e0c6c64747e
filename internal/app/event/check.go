package event

import (
	"strconv"
	"strings"
)

// CheckPrefix starts the external id of each of a pull request's check runs. For a fork, their events name no pull request.
func CheckPrefix(number int) string { return strconv.Itoa(number) + ":" }

type checkPayload struct {
	ExternalID string                 `json:"external_id"`
	Pulls      []struct{ Number int } `json:"pull_requests"`
}

// rerunNumber is the pull request whose check someone wants run again, or 0 if the event does not tell.
func (p *payload) rerunNumber() int {
	prefix, _, _ := strings.Cut(p.CheckRun.ExternalID, ":")
	if number, err := strconv.Atoi(prefix); err == nil {
		return number
	}
	if len(p.CheckSuite.Pulls) > 0 {
		return p.CheckSuite.Pulls[0].Number
	}
	return 0
}
