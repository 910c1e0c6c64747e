package cli

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/rules"
)

const variablePrefix = "WALKTHROUGH_"

// serviceVariable is how the variables end that Kubernetes sets for each service, such as one named walkthrough-database.
var serviceVariable = regexp.MustCompile(`_(SERVICE_HOST|SERVICE_PORT(_\w+)?|PORT(_\d+_\w+)?)$`)

func variableOf(name string) string {
	return variablePrefix + strings.ToUpper(strings.ReplaceAll(name, "-", "_"))
}

// refuseNearMisses reports each variable that looks like a setting and is none. Its default would apply in silence.
func (s *settings) refuseNearMisses() {
	for _, entry := range slices.Sorted(slices.Values(os.Environ())) {
		variable, value, _ := strings.Cut(entry, "=")
		if strings.TrimSpace(value) == "" || serviceVariable.MatchString(variable) {
			continue
		}
		meant := meantSetting(variable, s.names)
		if meant != "" && variable != variableOf(meant) {
			s.mistakes = append(s.mistakes, fmt.Errorf("%s is no setting: rename it to %s, or unset it", variable, variableOf(meant)))
		}
	}
}

// meantSetting returns the name that a variable most likely stands for, or "".
func meantSetting(variable string, names []string) string {
	asFlag := strings.ReplaceAll(strings.ToLower(strings.TrimSpace(variable)), "_", "-")
	prefix, name, _ := strings.Cut(strings.TrimPrefix(asFlag, "pr-"), "-")
	switch {
	case slices.Contains(names, name) && rules.Closest(prefix, []string{"walkthrough"}) != "":
		return name
	case prefix != "walkthrough":
		return ""
	case strings.HasPrefix(name, "allow"), name == "owners": // without this one, everyone is served
		return "allowed-owners"
	}
	return rules.Closest(name, names)
}
