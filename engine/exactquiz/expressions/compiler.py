"""A syntax tree to closures. Only the node types that have a method here are part of the language."""

import ast
from collections.abc import Callable, Collection, Sequence

from exactquiz import limits
from exactquiz.errors import ExpressionError, excerpt, suggest
from exactquiz.exact.arithmetic import Value, from_literal, tidy
from exactquiz.exact.budget import check_size, spend
from exactquiz.exact.containers import entries, make_set
from exactquiz.expressions.closures import Code, Locals, Scope, applied, call_value, called, collected, make_dict
from exactquiz.expressions.library import CALL_STEPS, CONSTANTS, Function, Library, plugin_library
from exactquiz.expressions.loops import Loop, Target, comprehension
from exactquiz.expressions.operators import BINARY, COMPARISONS, UNARY, index, truth
from exactquiz.expressions.syntax import too_deep
from exactquiz.expressions.weight import weigh

__all__ = ["STREAM", "Compiler", "Locals", "Scope"]

# The random stream travels with the locals, under a name that no expression can spell.
STREAM = "<stream>"


class Compiler:
    """Compiles one expression, and records the names that it uses."""

    def __init__(
        self,
        lines: Sequence[bytes],
        names: Collection[str],
        callables: Collection[str],
        library: Library,
        bound: Collection[str],
    ) -> None:
        self._lines = lines
        self._names = names
        self._callables = callables
        self._library = library
        self._bound = list(bound)
        self._depth = 0
        self._nodes = 0
        self.used: set[str] = set()
        self.draws = False

    def compile(self, node: ast.expr) -> Code:
        method = getattr(self, f"_on_{type(node).__name__.lower()}", None)
        if method is None:
            raise self._refusal(node)
        self._nodes += 1
        self._depth += 1
        if self._depth > limits.NESTING:
            raise too_deep()
        code: Code = method(node)
        self._depth -= 1
        return code

    def _source(self, node: ast.expr) -> str:
        end = node.end_col_offset if node.end_lineno == node.lineno else None
        return self._lines[node.lineno - 1][node.col_offset : end].decode()

    def _refusal(self, node: ast.expr) -> ExpressionError:
        remedy = "Use arithmetic, comparisons, lists, sets, dicts, comprehensions, `lambda` and listed functions."
        if isinstance(node, ast.Attribute):
            remedy = "There is no attribute access; call a listed function, such as `count(xs, x)`."
        elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitXor):
            remedy = "Write a power as `**`."
        return ExpressionError(f"`{excerpt(self._source(node))}` is not allowed in an expression.", remedy)

    def _on_constant(self, node: ast.Constant) -> Code:
        value: Value = node.value
        if isinstance(value, float):
            value = from_literal(self._source(node).replace("_", ""))
        elif value is not None and not isinstance(value, int | str):
            raise self._refusal(node)
        value = tidy(value)
        return lambda scope, local: value

    def _on_name(self, node: ast.Name) -> Code:
        name = node.id
        if name in self._bound or name == STREAM:
            return lambda scope, local: local[name]
        if name in self._names:
            self.used.add(name)
            return lambda scope, local: scope[name]
        value = CONSTANTS[name] if name in CONSTANTS else self._library.get(name)
        if name not in CONSTANTS and (value is None or value.subject == "chance"):
            known = [*self._bound, *self._names, *CONSTANTS]
            remedy = suggest(name, known, "Define it in `params` or `let`, or quote it if it is text.")
            raise ExpressionError(f"The name `{name}` is not known here.", remedy)
        return lambda scope, local: value

    def _on_binop(self, node: ast.BinOp) -> Code:
        # A long sum is a deep tree; walking its left edge in a loop keeps it within the nesting limit.
        chain = []
        left: ast.expr = node
        while isinstance(left, ast.BinOp):
            if type(left.op) not in BINARY:
                raise self._refusal(left)
            chain.append((BINARY[type(left.op)], self.compile(left.right)))
            left = left.left
        chain.reverse()
        first = self.compile(left)
        self._nodes += 2 * len(chain)
        if len(chain) == 1:
            return applied(chain[0][0], first, chain[0][1])

        def run(scope: Scope, local: Locals) -> Value:
            result = first(scope, local)
            for operate, operand in chain:
                result = operate(result, operand(scope, local))
            return result

        return run

    def _on_unaryop(self, node: ast.UnaryOp) -> Code:
        if type(node.op) not in UNARY:
            raise self._refusal(node)
        operate, operand = UNARY[type(node.op)], self.compile(node.operand)
        return lambda scope, local: operate(operand(scope, local))

    def _on_boolop(self, node: ast.BoolOp) -> Code:
        *leading, last = map(self.compile, node.values)
        stops_on = isinstance(node.op, ast.Or)

        def run(scope: Scope, local: Locals) -> Value:
            for operand in leading:
                if truth(value := operand(scope, local)) is stops_on:
                    return value
            return last(scope, local)

        return run

    def _on_compare(self, node: ast.Compare) -> Code:
        first = self.compile(node.left)
        links = [(COMPARISONS[type(op)], self.compile(to)) for op, to in zip(node.ops, node.comparators, strict=True)]
        if len(links) == 1:
            return applied(links[0][0], first, links[0][1])

        def run(scope: Scope, local: Locals) -> Value:
            left = first(scope, local)
            for compare, operand in links:
                right = operand(scope, local)
                if not (holds := compare(left, right)):
                    return holds
                left = right
            return True

        return run

    def _on_ifexp(self, node: ast.IfExp) -> Code:
        test, then, otherwise = map(self.compile, (node.test, node.body, node.orelse))
        return lambda scope, local: (then if truth(test(scope, local)) else otherwise)(scope, local)

    def _on_subscript(self, node: ast.Subscript) -> Code:
        return applied(index, self.compile(node.value), self.compile(node.slice))

    def _on_slice(self, node: ast.Slice) -> Code:
        bounds = [self.compile(bound or ast.Constant(None)) for bound in (node.lower, node.upper, node.step)]
        return lambda scope, local: slice(*[bound(scope, local) for bound in bounds])

    def _sequence(self, nodes: Sequence[ast.expr], use: Callable[[list[Value]], Value] = list) -> Code:
        """Code that hands the values of the nodes, with starred ones spread, to `use`."""
        starred = [isinstance(node, ast.Starred) for node in nodes]
        codes = [self.compile(node.value if isinstance(node, ast.Starred) else node) for node in nodes]
        if not any(starred):
            return called(use, codes)

        def run(scope: Scope, local: Locals) -> Value:
            values: list[Value] = []
            for code, spread in zip(codes, starred, strict=True):
                value = code(scope, local)
                if spread:
                    weigh(value)
                values += entries(value) if spread else [value]
                check_size(len(values))
            return use(values)

        return run

    def _on_list(self, node: ast.List | ast.Tuple) -> Code:
        return self._sequence(node.elts)

    _on_tuple = _on_list

    def _on_set(self, node: ast.Set) -> Code:
        return collected(self._sequence(node.elts), make_set)

    def _on_dict(self, node: ast.Dict) -> Code:
        keys = [key for key in node.keys if key is not None]
        if len(keys) < len(node.keys):
            raise self._refusal(node)
        pairs = [ast.List([key, value]) for key, value in zip(keys, node.values, strict=True)]
        return collected(self._sequence(pairs), make_dict)

    def _target(self, node: ast.expr) -> Target:
        if isinstance(node, ast.Name):
            self._bound.append(node.id)
            return node.id
        if not isinstance(node, ast.Tuple | ast.List):
            raise self._refusal(node)
        self._nodes += len(node.elts)
        return [self._target(element) for element in node.elts]

    def _comprehension(self, element: ast.expr, generators: Sequence[ast.comprehension]) -> Code:
        if len(generators) > limits.NESTING:
            raise too_deep()
        outer, nodes_before = len(self._bound), self._nodes
        loops = [
            Loop(self.compile(one.iter), self._target(one.target), [*map(self.compile, one.ifs)]) for one in generators
        ]
        produce = self.compile(element)
        del self._bound[outer:]
        return comprehension(loops, produce, 1 + (self._nodes - nodes_before) // 2)

    def _on_listcomp(self, node: ast.ListComp | ast.GeneratorExp) -> Code:
        return self._comprehension(node.elt, node.generators)

    _on_generatorexp = _on_listcomp

    def _on_setcomp(self, node: ast.SetComp) -> Code:
        return collected(self._comprehension(node.elt, node.generators), make_set)

    def _on_dictcomp(self, node: ast.DictComp) -> Code:
        return collected(self._comprehension(ast.List([node.key, node.value]), node.generators), make_dict)

    def _on_lambda(self, node: ast.Lambda) -> Code:
        given = node.args
        if given.vararg or given.kwarg or given.defaults or given.kwonlyargs or given.posonlyargs:
            raise ExpressionError("A `lambda` takes only plain names.", "Remove its defaults and stars.")
        names = [argument.arg for argument in given.args]
        outer, nodes_before = len(self._bound), self._nodes
        self._bound += names
        body = self.compile(node.body)
        del self._bound[outer:]
        cost = 6 + self._nodes - nodes_before

        def run(scope: Scope, local: Locals) -> Value:
            def call(*arguments: Value) -> Value:
                if len(arguments) != len(names):
                    raise ExpressionError(f"A `lambda` of {len(names)} names was given {len(arguments)} values.")
                spend(cost)
                return body(scope, local | dict(zip(names, arguments, strict=True)))

            return call

        return run

    def _listed_function(self, node: ast.expr) -> Function | None:
        """The listed function that a call names. An item's own function wins, so new solvers break no item."""
        if not isinstance(node, ast.Name) or node.id in self._callables:
            return None
        if function := self._library.get(node.id):
            return function
        if node.id in self._bound:
            return None
        function = plugin_library().get(node.id)
        if function is None and node.id not in self._names:
            remedy = suggest(node.id, [*self._library, *self._callables], "The solver reference lists them all.")
            raise ExpressionError(f"There is no function `{node.id}`.", remedy)
        return function

    def _on_call(self, node: ast.Call) -> Code:
        function = self._listed_function(node.func)
        if function is None:
            if node.keywords:
                raise self._refusal(node)
            callee, values = self.compile(node.func), self._sequence(node.args)
            return lambda scope, local: call_value(callee(scope, local), values(scope, local))
        return self._listed_call(function, node)

    def _listed_call(self, function: Function, node: ast.Call) -> Code:
        self._nodes += CALL_STEPS  # Whatever repeats the call pays for it.
        given = node.args
        if function.subject == "chance":
            self.draws = True
            given = [ast.Name(STREAM), *given]
        if not node.keywords:
            return self._sequence(given, function.recall if function.is_remembered else function.apply)
        arguments = self._sequence(given)
        keywords = {keyword.arg: self.compile(keyword.value) for keyword in node.keywords if keyword.arg}
        if len(keywords) < len(node.keywords):
            raise self._refusal(node)

        def run(scope: Scope, local: Locals) -> Value:
            named = {name: code(scope, local) for name, code in keywords.items()}
            return function.apply(arguments(scope, local), named)

        return run
