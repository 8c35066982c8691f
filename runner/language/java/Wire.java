import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;

/** Values and frames as value/wire.h and runtime/protocol.h define them. */
final class Wire {
  static final int VALUE = 1;
  static final int RETURNED = 2;
  static final int UNUSABLE_ANSWER = 3;
  static final int CRASHED = 4;
  static final int STACK_OVERFLOW = 5;
  static final int OUT_OF_MEMORY = 6;

  /** The method returned something that its type in the problem has no value for. */
  static final class UnusableAnswer extends Exception {
    private static final long serialVersionUID = 1;

    UnusableAnswer(String reason) {
      super(reason);
    }
  }

  private final OutputStream answers;
  private final ByteBuffer unsent = buffer(1 << 16);

  Wire(OutputStream answers) {
    this.answers = answers;
  }

  static ByteBuffer buffer(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }

  static byte[] words(long... numbers) {
    ByteBuffer bytes = buffer(numbers.length * Long.BYTES);
    for (long number : numbers) bytes.putLong(number);
    return bytes.array();
  }

  static Object read(ByteBuffer bytes, Class<?> type) {
    long word = bytes.getLong();
    if (type == int.class)
      return (int) word;
    if (type == long.class)
      return word;
    if (type == double.class)
      return Double.longBitsToDouble(word);
    if (type == char.class)
      return (char) word;
    if (type == boolean.class)
      return word != 0;
    if (type == String.class) {
      byte[] text = new byte[(int) word];
      bytes.get(text);
      return new String(text, StandardCharsets.UTF_8);
    }
    Object array = Array.newInstance(type.getComponentType(), (int) word);
    for (int i = 0; i < word; i++) Array.set(array, i, read(bytes, type.getComponentType()));
    return array;
  }

  void write(Object value) throws IOException, UnusableAnswer {
    if (value == null)
      throw new UnusableAnswer("returned null");
    if (value instanceof Double) {
      put(Double.doubleToRawLongBits((Double) value));
    } else if (value instanceof Number) {
      put(((Number) value).longValue());
    } else if (value instanceof Boolean) {
      put((Boolean) value ? 1 : 0);
    } else if (value instanceof Character) {
      if ((Character) value > 0xFF)
        throw new UnusableAnswer("returned a char that is not ASCII");
      put((Character) value);
    } else if (value instanceof String) {
      writeString((String) value);
    } else {
      writeArray(value);
    }
  }

  /** Sends what is left of the answer, and the frame that ends the case. */
  void end(int frame, byte[] content) throws IOException {
    flush();
    send(frame, content, content.length);
  }

  private void writeArray(Object array) throws IOException, UnusableAnswer {
    int length = Array.getLength(array);
    put(length);
    for (int i = 0; i < length; i++) {
      Object element = Array.get(array, i);
      if (element == null)
        throw new UnusableAnswer("returned an array with null at index " + i);
      write(element);
    }
  }

  /** In pieces, so that a huge string is not held twice. */
  private void writeString(String text) throws IOException, UnusableAnswer {
    long length = 0;
    for (int i = 0; i < text.length(); i++) {
      char unit = text.charAt(i);
      length += unit < 0x80 ? 1 : unit < 0x800 || Character.isSurrogate(unit) ? 2 : 3;
    }
    put(length);
    var encoder = StandardCharsets.UTF_8.newEncoder();
    for (CharBuffer rest = CharBuffer.wrap(text); rest.hasRemaining();) {
      var result = encoder.encode(rest, unsent, true);
      if (result.isError())
        throw new UnusableAnswer("returned a string with half a surrogate pair");
      if (result.isOverflow())
        flush();
    }
  }

  private void put(long word) throws IOException {
    if (unsent.remaining() < Long.BYTES)
      flush();
    unsent.putLong(word);
  }

  private void flush() throws IOException {
    send(VALUE, unsent.array(), unsent.position());
    unsent.clear();
  }

  private void send(int frame, byte[] content, int length) throws IOException {
    answers.write(words(frame, length));
    answers.write(content, 0, length);
  }
}
