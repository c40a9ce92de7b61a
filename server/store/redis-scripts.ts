import { NO_PACKS_BYTES } from "./packs-format.ts";
import { KEYS } from "./redis-keys.ts";

// In each script KEYS are the party, the expiries and its further packs; ARGV[1] is the code and ARGV[2] this process.

/** An epoch is at least the time in milliseconds, so that it still goes up after Redis has lost the last one. */
const SHARED = `
local function epoch() return tonumber(redis.call('HGET', KEYS[1], 'epoch')) or 0 end
local function nextEpoch()
  local time = redis.call('TIME')
  return math.max(epoch() + 1, time[1] * 1000 + math.floor(time[2] / 1000))
end
local function holder() return redis.call('HGET', KEYS[1], 'holder') or '' end
local function lease() return '${KEYS.lease("")}' .. holder() end
local function holderLives() return redis.call('EXISTS', lease()) == 1 end
`;

/** ARGV: party, expiry. */
export const CREATE = `${SHARED}
if redis.call('EXISTS', KEYS[1]) == 1 then return {'taken'} end
redis.call('HSET', KEYS[1], 'party', ARGV[3], 'epoch', nextEpoch())
redis.call('ZADD', KEYS[2], ARGV[4], ARGV[1])
return {'created'}`;

/**
 * Says which process holds the party, and makes it this one if no living process does. ARGV: whether it may take over.
 * A killed process stops listening at once, long before its lease runs out.
 */
export const PLACE = `${SHARED}
if redis.call('EXISTS', KEYS[1]) == 0 then return {'missing'} end
local former = holder()
if former == ARGV[2] then return {'held', former} end
if holderLives() and redis.call('PUBSUB', 'NUMSUB', lease())[2] > 0 then return {'held', former} end
if former ~= '' and ARGV[3] ~= 'true' then return {'unsure'} end
redis.call('DEL', lease())
redis.call('HSET', KEYS[1], 'holder', ARGV[2])
return {'held', ARGV[2], former}`;

export const CLAIM = `${SHARED}
if redis.call('EXISTS', KEYS[1]) == 0 then return {} end
if holder() ~= ARGV[2] and holderLives() then return {} end
redis.call('HSET', KEYS[1], 'epoch', nextEpoch(), 'holder', ARGV[2], 'open', 1)
return redis.call('HMGET', KEYS[1], 'epoch', 'party')`;

/** ARGV: epoch, party, expiry, and a `Draft` or nothing. An earlier epoch than ours means that Redis has lost data. */
export const SAVE = `
local stored, ours = tonumber(redis.call('HGET', KEYS[1], 'epoch')) or 0, tonumber(ARGV[3])
if stored > ours then return {'lost'} end
if ARGV[6] then
  if redis.call('HLEN', ARGV[7]) ~= tonumber(ARGV[8]) then return {'failed'} end
  redis.call('HSET', KEYS[1], 'packs', ARGV[6])
  redis.call('DEL', KEYS[3])
  if redis.call('PERSIST', ARGV[7]) == 1 then redis.call('RENAME', ARGV[7], KEYS[3]) end
elseif stored < ours then
  return {'send-packs'}
end
if stored < ours then redis.call('HSET', KEYS[1], 'epoch', ARGV[3], 'holder', ARGV[2], 'open', 1) end
redis.call('HSET', KEYS[1], 'party', ARGV[4])
redis.call('ZADD', KEYS[2], ARGV[5], ARGV[1])
return {'saved'}`;

/** Unlike the others, its one key is the draft. ARGV: a piece's number, and the piece. */
export const ADD_TO_DRAFT = `
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
redis.call('EXPIRE', KEYS[1], 60)`;

/** ARGV: epoch. */
export const RELEASE = `${SHARED}
if epoch() == tonumber(ARGV[3]) then redis.call('HDEL', KEYS[1], 'open') end`;

/** ARGV: the party as it was when it was found to have expired, and its later expiry if packs would give it one. */
export const EXPIRE = `${SHARED}
if (redis.call('HGET', KEYS[1], 'party') or '') ~= ARGV[3] then return end
if redis.call('HEXISTS', KEYS[1], 'open') == 1 and holderLives() then return end
local packs = ARGV[4] ~= '' and redis.call('HGET', KEYS[1], 'packs')
if packs and #packs ~= ${NO_PACKS_BYTES} then return redis.call('ZADD', KEYS[2], ARGV[4], ARGV[1]) end
redis.call('DEL', KEYS[1], KEYS[3])
redis.call('ZREM', KEYS[2], ARGV[1])`;

/** ARGV: the damaged field, what it held, and the key to keep that in. A party takes its packs with it. */
export const SET_ASIDE = `
if redis.call('HGET', KEYS[1], ARGV[3]) ~= ARGV[4] then return end
if redis.call('EXISTS', KEYS[3]) == 1 then redis.call('RENAME', KEYS[3], ARGV[5] .. ':more') end
if ARGV[3] == 'party' then
  redis.call('RENAME', KEYS[1], ARGV[5])
  redis.call('ZREM', KEYS[2], ARGV[1])
else
  redis.call('HSET', ARGV[5], ARGV[3], ARGV[4])
  redis.call('HDEL', KEYS[1], ARGV[3])
end`;
