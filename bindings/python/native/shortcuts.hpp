// Game.legal_moves and Game.apply as plain C methods, since a Python frame costs more than a move.
// Anything unusual goes on to the Python method whose name has a leading underscore.
#pragma once

#include "calls.hpp"

namespace cardgolf::python::shortcuts {

/// Null unless `self` is a Game that is open and not in use.
inline cardgolf_game* game_of(PyObject* self) {
  static PyObject* const name = PyUnicode_InternFromString("_handle");
  const nb::object handle = nb::getattr(self, name, nb::none());
  if (!nb::isinstance<Handle<cardgolf_game>>(handle) || !nb::inst_ready(handle)) return nullptr;
  return nb::inst_ptr<Handle<cardgolf_game>>(handle)->if_usable();
}

inline PyObject* legal_moves(PyObject* self, PyObject* /*none*/) {
  std::array<int32_t, CARDGOLF_MAX_MOVES> moves;
  const int32_t count = cardgolf_game_legal_moves(game_of(self), moves.data(), moves.size());
  if (count < 0) return PyObject_CallMethod(self, "_legal_moves", nullptr);
  static const auto numbers = [] {
    std::array<PyObject*, CARDGOLF_MAX_MOVES> all{};
    for (int32_t id = 0; id < CARDGOLF_MAX_MOVES; ++id) all[id] = PyLong_FromLong(id);
    return all;
  }();
  PyObject* const list = PyList_New(count);
  for (int32_t index = 0; list != nullptr && index < count; ++index) {
    PyList_SET_ITEM(list, index, Py_NewRef(numbers[moves[index]]));
  }
  return list;
}

inline PyObject* apply(PyObject* self, PyObject* move) {
  int overflow = 0;
  const long id = PyLong_CheckExact(move) ? PyLong_AsLongAndOverflow(move, &overflow) : -1;
  if (id >= 0 && id < CARDGOLF_MAX_MOVES &&
      cardgolf_game_apply(game_of(self), static_cast<int32_t>(id)) == CARDGOLF_OK) {
    Py_RETURN_NONE;
  }
  return PyObject_CallMethod(self, "_apply", "(O)", move);
}

inline void add_to(const nb::type_object& game_class) {
  static std::array<PyMethodDef, 2> methods{{
      {"legal_moves", legal_moves, METH_NOARGS,
       "legal_moves($self, /)\n--\n\n"
       "Move ids, ascending. There is at least one until the game is over."},
      {"apply", apply, METH_O,
       "apply($self, move, /)\n--\n\n"
       "Plays a move, or raises IllegalMoveError. A dealer then plays any chance moves."},
  }};
  auto* const type = reinterpret_cast<PyTypeObject*>(game_class.ptr());
  for (PyMethodDef& method : methods) {
    const nb::object descriptor = nb::steal(PyDescr_NewMethod(type, &method));
    if (!descriptor.is_valid()) throw nb::python_error();
    nb::setattr(game_class, method.ml_name, descriptor);
  }
}

}  // namespace cardgolf::python::shortcuts
