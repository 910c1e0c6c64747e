package cli

import (
	"cmp"
	"runtime/debug"
)

// version is set by a release build, with -ldflags "-X pr-walkthrough/internal/cli.version=…".
var version string

// buildVersion is the release's version, or else the one that Go derived from the checkout.
func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return cmp.Or(version, info.Main.Version, "(devel)")
	}
	return cmp.Or(version, "(devel)")
}
