-- Calls, arithmetic, tables, sorting, strings and garbage, in roughly equal parts.
local function fibonacci(n)
  if n < 2 then return n end
  return fibonacci(n - 1) + fibonacci(n - 2)
end
print(fibonacci(30))

local sum = 0.0
for i = 1, 4000000 do sum = sum + (i % 7) / i end
print(string.format("%.9f", sum))

local numbers, seed = {}, 1
for i = 1, 150000 do
  seed = seed * 48271 % 2147483647
  numbers[i] = seed
end
table.sort(numbers)
print(numbers[75000])

local words = {}
for i, number in ipairs(numbers) do words[i] = string.format("%x", number) end
print(select(2, table.concat(words, " "):gsub("%a%d+", string.upper)))

local function tree(depth)
  if depth == 0 then return {} end
  return { tree(depth - 1), tree(depth - 1) }
end
local function size(node) return node[1] and 1 + size(node[1]) + size(node[2]) or 1 end
local nodes = 0
for _ = 1, 20 do nodes = nodes + size(tree(13)) end
print(nodes)
