// Throws every die again from the revealed secret, as docs/storage.md describes.
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Beat } from "../net/messages";

export interface Verdict {
  sound: boolean;
  text: string;
}

export function verify(beats: Beat[], commitment: string, nonce: string, secret: string): Verdict {
  const fault = (text: string) => ({ sound: false, text });
  const key = utf8ToBytes(secret);
  if (bytesToHex(sha256(key)) !== commitment)
    return fault("The secret does not match the commitment.");
  const seed = hmac(sha256, key, utf8ToBytes(nonce));
  const rolls = beats.flatMap((beat) => beat.rolls ?? []);
  const labels = new Set<string>();
  let dice = 0;
  for (const { label, sides, values } of rolls) {
    if (labels.has(label)) return fault(`The roll ${label} is used twice.`);
    labels.add(label);
    for (const [index, value] of values.entries()) {
      const digest = hmac(sha256, seed, utf8ToBytes(`${label}#${index}`));
      const due = digest.reduce((left, byte) => (left * 256 + byte) % sides, 0) + 1;
      if (value !== due) {
        return fault(`Die ${index + 1} of the roll ${label} shows ${value}, but should be ${due}.`);
      }
      dice++;
    }
  }
  const counted = dice === 1 ? "The one die follows" : `All ${dice} dice follow`;
  const text = dice ? `${counted} from it.` : "No dice were rolled.";
  return { sound: true, text: `The secret matches the commitment. ${text}` };
}
