-- Reads the files that are in its folder: "body" to post, "answer" to compare each answer with,
-- "calls" to send in turn, each a line with a path, a space and any body, and the "rate" to keep.

local ffi = require("ffi")
ffi.cdef("typedef struct { long s, ns; } moment; int clock_gettime(int clock, moment *now);")
local MONOTONIC, moment = 1, ffi.new("moment")

local threads = {}
wrong = 0

local function contents(path)
    local file = io.open(path, "rb")
    return file and file:read("*a")
end

local function milliseconds()
    ffi.C.clock_gettime(MONOTONIC, moment)
    return tonumber(moment.s) * 1e3 + tonumber(moment.ns) / 1e6
end

function setup(thread)
    table.insert(threads, thread)
end

function init()
    local body, expected, calls = contents("body"), contents("answer"), contents("calls")
    if body then
        wrk.method, wrk.body = "POST", body
    end
    -- wrk hands answers to Lua only if this function exists, and that slows it.
    if expected then
        function response(status, _, answer)
            if status ~= 200 or answer ~= expected then
                wrong = wrong + 1
            end
        end
    end
    -- Each request has its moment, so those that are late are made up for.
    local rate, due = tonumber(contents("rate")), nil
    if rate then
        function delay()
            due = (due or milliseconds()) + 1e3 / rate
            return math.max(0, math.floor(due - milliseconds()))
        end
    end
    if calls then
        local prepared, sent = {}, 0
        for path, posted in calls:gmatch("(%S+) ([^\n]*)\n") do
            local is_get = posted == ""
            table.insert(prepared, wrk.format(is_get and "GET" or "POST", path, nil, not is_get and posted or nil))
        end
        function request()
            sent = sent + 1
            return prepared[sent % #prepared + 1]
        end
    end
end

function done(summary, latency)
    local e = summary.errors
    local failed = e.connect + e.read + e.write + e.status + e.timeout
    for _, thread in ipairs(threads) do
        failed = failed + thread:get("wrong")
    end
    print(string.format(
        '{"answers": %d, "received": %d, "failed": %d, "seconds": %f, "p95_ms": %f}',
        summary.requests, summary.bytes, failed, summary.duration / 1e6, latency:percentile(95) / 1e3
    ))
end
