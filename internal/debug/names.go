package debug

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"c64adv/emu/cpu"
	"c64adv/internal/text"
	"c64adv/pascal"
)

// A reference is a Pascal variable, or one element of it.
type reference struct {
	owner    *pascal.Routine
	variable *pascal.Variable
	index    expression // nil for a scalar or a whole array
}

type unknownName struct{ name, suggestion string }

func (e unknownName) Error() string { return "nothing here is called " + e.name + e.suggestion }

// scope returns the routine that is running, or nil.
func (d *Debugger) scope() *pascal.Routine {
	for f := range d.Frames() {
		return f.Routine
	}
	return nil
}

// visible lists the routines whose names count in a scope: those around it, and
// then, so that a caller's variables can be looked at, those on the call stack.
func (d *Debugger) visible(scope *pascal.Routine) (routines []*pascal.Routine) {
	for r := scope; r != nil; r = r.Parent {
		routines = append(routines, r)
	}
	for f := range d.Frames() {
		if !slices.Contains(routines, f.Routine) {
			routines = append(routines, f.Routine)
		}
	}
	return routines
}

// name looks for a Pascal name, then a register, then a label. ".x" is always the register.
func (p *parser) name(name string) (expression, error) {
	d, lower := p.d, strings.ToLower(name)
	for _, r := range d.visible(p.scope) {
		if value, ok := r.Constants[lower]; ok {
			return constant(value), nil
		}
		if r.Lookup(name) != nil {
			return p.variable(name)
		}
	}
	if register := strings.TrimPrefix(lower, "."); slices.Contains(registerNames, register) {
		return func() (int, error) { return registerValue(d.CPU.Registers, register), nil }, nil
	}
	if addr, ok := d.Labels().Find(strings.TrimPrefix(name, ".")); ok {
		return constant(int(addr)), nil
	}
	if lower == "cycles" {
		return func() (int, error) { return int(d.Now()), nil }, nil
	}
	return nil, unknownName{name, text.Suggest(name, append(d.variableNames(p.scope), d.places()...))}
}

func (p *parser) variable(name string) (expression, error) {
	ref, err := p.reference(name)
	if err == nil && ref.variable.Length > 0 && ref.index == nil {
		err = fmt.Errorf("%s is an array, and needs an index here", name)
	}
	return func() (int, error) {
		base, element, err := p.d.locate(ref)
		return p.d.Element(ref.variable, base, element), err
	}, err
}

func (p *parser) addressOf() (expression, error) {
	if p.take() != "(" {
		return nil, errors.New("write address (variable)")
	}
	ref, err := p.reference(p.take())
	if err == nil && p.take() != ")" {
		err = errors.New(") is missing")
	}
	return func() (int, error) {
		base, element, err := p.d.locate(ref)
		return int(ref.variable.Address(base, element)), err
	}, err
}

func (p *parser) reference(name string) (ref reference, err error) {
	for _, r := range p.d.visible(p.scope) {
		if v := r.Lookup(name); v != nil {
			ref = reference{owner: r, variable: v}
			if v.Length > 0 && p.peek() == "[" {
				ref.index, err = p.enclosed("[", "]")
			}
			return ref, err
		}
	}
	return ref, unknownName{name, text.Suggest(name, p.d.variableNames(p.scope))}
}

// parseReference understands a text that is just a variable or an element.
func (d *Debugger) parseReference(source string) (reference, error) {
	p, err := d.newParser(source, d.scope(), strictLevels)
	if err != nil {
		return reference{}, err
	}
	ref, err := p.reference(p.take())
	if err != nil {
		return ref, err
	}
	return ref, p.end()
}

func (d *Debugger) locate(ref reference) (base uint16, element int, err error) {
	base, active := d.BaseOf(ref.owner)
	v := ref.variable
	if !active {
		return 0, 0, fmt.Errorf("%s belongs to %s, which is not running", v.Name, ref.owner.Name)
	}
	if ref.index == nil {
		return base, 0, nil
	}
	if element, err = ref.index(); err == nil && (element < 0 || element >= v.Length) {
		return 0, 0, fmt.Errorf("index %d is out of bounds: %s runs from 0 to %d", element, v.Name, v.Length-1)
	}
	return base, element, err
}

func variablesOf(r *pascal.Routine) []*pascal.Variable {
	all := slices.Concat(r.Parameters, r.Variables)
	if r.Result != nil {
		all = append(all, r.Result)
	}
	return all
}

func (d *Debugger) variableNames(scope *pascal.Routine) (names []string) {
	for _, r := range d.visible(scope) {
		for _, v := range variablesOf(r) {
			names = append(names, v.Name)
		}
		names = append(names, slices.Sorted(maps.Keys(r.Constants))...)
	}
	return names
}

// places lists the names at which a breakpoint can be set.
func (d *Debugger) places() (names []string) {
	if d.Pascal != nil {
		for _, r := range d.Pascal.Routines {
			names = append(names, r.Name)
		}
	}
	for _, l := range d.Labels() {
		names = append(names, l.Name)
	}
	return names
}

var registerNames = []string{"pc", "a", "x", "y", "s", "sp", "p"}

func byteRegister(r *cpu.Registers, name string) *byte {
	switch name {
	case "a":
		return &r.A
	case "x":
		return &r.X
	case "y":
		return &r.Y
	case "p":
		return &r.P
	}
	return &r.S
}

func registerValue(r cpu.Registers, name string) int {
	if name == "pc" {
		return int(r.PC)
	}
	return int(*byteRegister(&r, name))
}
