// Package debug is the debugger, without any user interface.
//
// A machine is deterministic, so a moment is just a cycle count. history.go keeps
// checkpoints and the events from outside, and can return to any moment by replaying
// from the checkpoint before it. motion.go runs forwards until a watch says stop;
// backward.go replays with the same watches and notes the moments at which they
// spring. Between motions no watch is armed, so a debugger at rest costs nothing.
//
// commands.go declares the commands, which drive help and completion too, and views.go
// describes the machine in rows of text, for scripts and panes alike.
package debug
