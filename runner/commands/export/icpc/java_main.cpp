#include <fmt/format.h>

#include "base/text.h"
#include "commands/export/icpc/with_main.h"
#include "language/java/java_source.h"

namespace judge {
namespace {

// A kind is the first letter of a scalar's name. Reflection tells arrays from lists.
constexpr std::string_view java_exchange = R"java(
  static final java.io.BufferedReader input =
      new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
  static final StringBuilder output = new StringBuilder();

  static Object scalar(String text, java.lang.reflect.Type type) {
    if (type == int.class || type == Integer.class) return Integer.valueOf(text);
    if (type == long.class || type == Long.class) return Long.valueOf(text);
    if (type == double.class || type == Double.class) return Double.valueOf(text);
    if (type == boolean.class || type == Boolean.class) return text.equals("1");
    if (type == char.class || type == Character.class) return text.charAt(0);
    return text;
  }

  static java.lang.reflect.Type partOf(java.lang.reflect.Type type) {
    return type instanceof Class
        ? ((Class<?>) type).getComponentType()
        : ((java.lang.reflect.ParameterizedType) type).getActualTypeArguments()[0];
  }

  static Object get(java.lang.reflect.Type type, int depth, char kind) throws Exception {
    int length = depth == 0 ? 0 : Integer.parseInt(input.readLine());
    if (depth <= (kind == 's' ? 0 : 1)) return getLine(type, depth, kind);
    java.util.List<Object> rows = new java.util.ArrayList<>();
    for (int i = 0; i < length; ++i) rows.add(getLine(partOf(type), depth - 1, kind));
    return sequence(rows, type);
  }

  static Object getLine(java.lang.reflect.Type type, int depth, char kind) throws Exception {
    String line = input.readLine();
    if (depth == 0) return scalar(line, type);
    java.util.List<Object> list = new java.util.ArrayList<>();
    if (!line.isEmpty()) {
      for (String word : line.split(kind == 'c' ? "" : " ")) list.add(scalar(word, partOf(type)));
    }
    return sequence(list, type);
  }

  static Object sequence(java.util.List<Object> list, java.lang.reflect.Type type) {
    if (!(type instanceof Class)) return list;
    Object array = java.lang.reflect.Array.newInstance((Class<?>) partOf(type), list.size());
    for (int i = 0; i < list.size(); ++i) java.lang.reflect.Array.set(array, i, list.get(i));
    return array;
  }

  static void put(Object value, int depth, char kind) {
    if (depth == 0) {
      output.append(kind == 'b' ? ((Boolean) value ? "1" : "0") : value.toString());
      return;
    }
    if (value instanceof java.util.Collection) value = ((java.util.Collection<?>) value).toArray();
    int length = java.lang.reflect.Array.getLength(value);
    boolean isOneLine = depth == 1 && kind != 'c' && kind != 's';
    output.append(length).append(isOneLine && length == 0 ? "\n" : "");
    for (int i = 0; i < length; ++i) {
      output.append(isOneLine && i > 0 ? ' ' : '\n');
      put(java.lang.reflect.Array.get(value, i), depth - 1, kind);
    }
  }

  static java.lang.reflect.Method find(Class<?> owner, String name, int count) {
    java.lang.reflect.Method found = null;
    for (java.lang.reflect.Method method : owner.getDeclaredMethods()) {
      if (!method.getName().equals(name) || method.getParameterCount() != count) continue;
      if (found == null || java.lang.reflect.Modifier.isPublic(method.getModifiers())) found = method;
    }
    if (found == null) return find(owner.getSuperclass(), name, count);
    found.setAccessible(true);
    return found;
  }
)java";

}  // namespace

std::string java_with_main(const std::string& text, const Signature& signature) {
  const Method& method = signature.method();
  std::vector<std::string> reads;
  reads.reserve(method.parameters.size());
  for (const Parameter& parameter : method.parameters) {
    reads.push_back(fmt::format("get(types[{}], {}, '{}')", reads.size(), parameter.type.depth,
                                to_string(parameter.type)[0]));
  }
  const Type answer = signature.answer_type();
  const std::string solution =
      signature.site->has_prelude ? replace_all(with_site_imports(text),
                                                "import javafx.util.*; import judge.site.*; ", "\n")
                                  : text;
  return fmt::format(
      "{0}\nclass Main {{{1}\n"
      "  public static void main(String[] words) throws Exception {{\n"
      "    java.lang.reflect.Method method = find({2}.class, \"{3}\", {4});\n"
      "    java.lang.reflect.Type[] types = method.getGenericParameterTypes();\n"
      "    Object[] given = {{{5}}};\n"
      "    java.io.PrintStream out = System.out;\n"
      "    System.setOut(System.err);\n"
      "    Object result = method.invoke(new {2}(), given);\n"
      "    put({6}, {7}, '{8}');\n"
      "    out.print(output.append('\\n'));\n"
      "    out.flush();\n"
      "  }}\n"
      "}}\n",
      solution, java_exchange, signature.class_name, method.name, reads.size(), join(reads, ", "),
      method.returns == void_type ? "given[0]" : "result", answer.depth, to_string(answer)[0]);
}

}  // namespace judge
