# Makes a table of two lists of Google Benchmark's results, $old and $new.

def nanoseconds: .cpu_time * {ns: 1, us: 1e3, ms: 1e6, s: 1e9}[.time_unit];

def least_times:
  [.[].benchmarks[] | select(.run_type == "iteration" and (.error_occurred | not))]
  | reduce .[] as $run ({}; .[$run.name] = ([.[$run.name] // infinite, ($run | nanoseconds)] | min));

def hundredths: . * 100 | round / 100;

def shown:
  if . == null then "-"
  elif . >= 1e6 then "\(. / 1e6 | hundredths) ms"
  elif . >= 1e4 then "\(. / 1e3 | round) us"
  else "\(round) ns" end;

($old | least_times) as $before
| ($new | least_times) as $after
| ["Benchmark", "Old", "New", "Speed-up"],
  ( ($before + $after | keys_unsorted[]) as $name
    | [$before[$name], $after[$name]]
    | [$name, (.[] | shown), (if all then "\(.[0] / .[1] | hundredths)x" else "-" end)] )
| @tsv
