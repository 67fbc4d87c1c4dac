// Generated from cardgolf.h and api.toml by bindings/generator. Do not edit.
package cardgolf;

import com.sun.jna.Pointer;

/** The methods of {@link Probe} that only call the C library. */
public abstract sealed class ProbeMethods extends Handle permits Probe {
  ProbeMethods(Pointer address) {
    super(address, Abi::cardgolf_probe_free);
  }

  /** What the engine must do next, as a line of JSON. It is empty once the probe is over. */
  public String request() {
    return use(() -> Calls.text((buffer, size) -> Abi.cardgolf_probe_request(address, buffer, size)));
  }

  /**
   * Who makes the requested move. A start is chance's, and once the probe is over nobody
   * moves.
   */
  public int seat() {
    return use(() -> Calls.check(Abi.cardgolf_probe_seat(address)));
  }

  /** The requested move's text, or else the JSON object of the start. */
  public String requestText() {
    return use(() -> Calls.text((buffer, size) -> Abi.cardgolf_probe_request_text(address, buffer, size)));
  }

  /** Gives the engine's answer to the request. One that is of no use goes in the report. */
  public void answer(String json) {
    byte[] bytes = Calls.utf8(json);
    use(() -> Calls.check(Abi.cardgolf_probe_answer(address, bytes, bytes.length)));
  }

  /**
   * In place of an answer, says how the engine broke down. It gives whether that is a
   * fault.
   */
  public boolean crash(String text) {
    byte[] bytes = Calls.utf8(text);
    return use(() -> Calls.check(Abi.cardgolf_probe_crash(address, bytes, bytes.length))) == 1;
  }

  /** Whether every game has been played, with no fault but the accepted ones. */
  boolean passed() {
    return use(() -> Calls.check(Abi.cardgolf_probe_passed(address))) == 1;
  }

  /** One of the faults as a line of JSON. It is empty past the last. */
  String fault(int index) {
    return use(() -> Calls.text((buffer, size) -> Abi.cardgolf_probe_fault(address, index, buffer, size)));
  }

  /** What has been found so far, for people. */
  String reportText() {
    return use(() -> Calls.text((buffer, size) -> Abi.cardgolf_probe_report_text(address, buffer, size)));
  }

  /** What has been found so far, as JSON. */
  String reportJson() {
    return use(() -> Calls.text((buffer, size) -> Abi.cardgolf_probe_report(address, buffer, size)));
  }
}
