// Command pr-walkthrough asks the questions that a careful reviewer would ask of a change.
package main

import (
	"os"

	"pr-walkthrough/internal/cli"
)

func main() { os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }
