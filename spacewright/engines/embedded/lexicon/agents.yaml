field: agents
cues: LLM agent, language agent, LLM-based + agent, chain-of-thought, prompting method|strategy|technique, few-shot prompt|exemplar, think step by step, reasoning path|trace|step, tool use|call, self-consistency, self-reflection, GSM8K, HotpotQA, ALFWorld, system prompt, multi-agent debate|collaboration|conversation
code_cues: |
  (?i)\b(\w*llm\w*|\w*_agents?|chat\.completions\.create|messages\.create)(\[\w+\])?(\.(invoke|generate|run|chat))?\( && (?i)prompt|instruction|messages
  (?i)step[- ]by[- ]step|\byou are an? \w+
  (?i)\w*(prompt|instruction)\w* = \(?\s*f?['"]+\w+ \w+ \w+ && !\btorch\b
roles:
  reasoning:
    is: Decides how the model is prompted to reason on its way to an answer.
    cues: reasoning strategy|structure|style|method, prompting strategy|technique, thought structure, planning, next step, reasoning path
    heads: prompting, reasoning, thought
    after: preparation, demonstrations, personas
    default: direct
    rank: core
    techniques:
      direct:
        is: The model is asked for the answer at once, with no intermediate reasoning.
        names: direct prompting|answer, input-output prompting
        labels: none, io, standard
      chain-of-thought:
        is: The model writes out one linear chain of intermediate steps before its answer.
        names: chain-of-thought, CoT, think step by step, intermediate reasoning step, scratchpad
        hints: rationale, reasoning path|trace|chain
        labels: linear, step by step, chain, sequential, single-path
        code: |
          (?i)step[- ]by[- ]step|\bChainOfThought\(
        code_hints: |
          ['"](thinking|thought|reasoning|rationale)['"]
        beats: direct
      program:
        is: The model writes its reasoning as a program, and an interpreter computes the answer.
        names: program-of-thought, program-aided, chain-of-code, PoT, program as + reasoning step
        labels: code
        code: |
          (?i)\b(write|generate)\b[^\n]{0,30}\b(python|code|program)\b && \bexec\(|subprocess\.|(?i:run_\w*code|execute_?code|interpreter|get_feedback|run_examples)
          \bProgramOfThought\(
          \bself\.programmer\(|\b(CodeAgent|PALChain)\b
        beats: chain-of-thought
        implies: tools/code-execution
      reason-and-act:
        is: Thoughts alternate with actions, and each action's observation informs the next thought.
        names: ReAct, interleave + reasoning|thought + action|acting, thought-action-observation
        labels: interleaved
        code: |
          \bThought\b[^\n]{0,8}: && \bAction\b[^\n]{0,8}: && \bObservation\b
          \bReAct\w*\(|create_react_agent\(
        beats: chain-of-thought
        implies: tools/tool-calls, control-flow/until-accepted
      tree:
        is: Several next thoughts are proposed at each step and scored, and the tree of partial solutions is searched with backtracking.
        names: tree-of-thought, ToT, reasoning tree, tree search + thought|reasoning|LLM|agent
        labels: tree search, branching
        code: |
          (?i)tree[-_ ]of[-_ ]thought|\b(beam_(width|size)|n_select_sample|frontier|uct|backpropagate)\b
        beats: chain-of-thought, reason-and-act
        implies: candidates/several
      graph:
        is: Thoughts form a graph, in which several can be merged into one or looped back on.
        names: graph-of-thought, GoT, thought + directed|arbitrary graph
        beats: chain-of-thought, tree

  preparation:
    is: Decides what is worked out about the problem in a separate step before it is solved.
    cues: problem analysis|transformation|understanding, pre-processing of question, abstraction
    default: none
    rank: core
    techniques:
      none:
        is: The problem is solved as it is given.
      principles:
        is: The model first steps back to state the general principles and concepts involved.
        names: step-back, first principle + abstraction, high-level concept + principle
        labels: abstraction
        code: |
          (?i)['"][^'"\n]*\b(what are|identify|list|state|explain|extract|understand)\b[^'"\n]{0,70}\bprinciples\b
      knowledge:
        is: The model first writes down relevant facts or domain knowledge.
        names: generated knowledge, recitation, generate + background|relevant knowledge
        code: |
          (?i)['"][^'"\n]*\b(provide|recall|generate|retrieve|list|gather|extract)\b[^'"\n]{0,40}\b(knowledge|facts|background|formulas|relevant information)\b
      restatement:
        is: The question is first rephrased, clarified or reduced to its key information.
        names: rephrase + question, restate + problem|question, re-read + question
        code: |
          (?i)['"][^'"\n]*\b(rephrase|restate|paraphrase|translate|simplify|clarify)\b[^'"\n]{0,25}\b(question|problem|task)\b
      analogy:
        is: The model first recalls or invents similar solved problems.
        names: analogical prompting|reasoning, self-generate + exemplar, analogous problem
        code: |
          (?i)['"][^'"\n]*\b(analog(y|ies|ous)|(recall|generate|create)\b[^'"\n]{0,25}\b(similar|simpler|related) (problem|task|example)s?)\b
      representation:
        is: The problem is first recast as a diagram, a table or a symbolic form.
        names: visualization-of-thought, symbolic formulation|representation + translate
        labels: visual, diagram
        code: |
          (?i)['"][^'"\n]*\b(create|generate|draw|produce|convert)\b[^'"\n]{0,40}\b(visual|diagram|symbolic)
      analysis:
        is: The problem is first analysed, and its type or a solution strategy is named.
        names: elicit|identify|determine + problem-solving? strategy, problem|task analysis, understand problem
        labels: strategy, classification
        code: |
          (?i)['"][^'"\n]*\b(analy[sz]e|assess|classify|categori[sz]e)\b (the|this) (given )?(problem|task|question)\b

  task-planning:
    is: Decides whether and how the task is broken into sub-tasks or planned ahead.
    cues: planning, task decomposition, plan, sub-task, breakdown, divide problem
    heads: planner, planning, decomposition
    after: preparation
    default: none
    rank: core
    techniques:
      decomposition:
        is: The task is split into simpler sub-problems, which are solved in turn and combined.
        names: least-to-most, decompose|break|divide|reduce + sub-problem|sub-task|sub-question|sub-goal, solve|answer + sub-problem|sub-question, task|question|problem decomposition, follow-up question
        labels: sub-questions, sub-tasks, divide and conquer
        code: |
          (?i)['"][^'"\n]*\b(decompose|break|split|divide)\b[^'"\n]{0,60}\b(sub-? ?(task|problem|question|goal)s?|smaller|simpler)\b
      plan-then-execute:
        is: A complete plan is written first and then carried out step by step.
        names: plan-and-solve, plan-and-execute, devise|generate plan + execute|carry, planner + executor|worker|solver
        labels: upfront, static, one-shot, plan first, plan
        code: |
          (?i)['"][^'"\n]*\b(devise|create|make|write|generate|outline|draft)\b[^'"\n]{0,30}\bplan\b
      replanning:
        is: The plan is revised as results and failures come in.
        names: re-plan, adaptive|dynamic|closed-loop planning, revise|refine|update plan, as-needed decomposition
        labels: adaptive, iterative
        code: |
          (?i)\bre_?plan\w*\(|\b(revise|update|adjust) (the|your) plan\b
        beats: plan-then-execute, decomposition
      external-planner:
        is: The task is translated into a formal language and handed to a classical planner.
        names: PDDL, classical|symbolic planner
        beats: plan-then-execute

  search:
    is: Decides how the space of partial solutions or action sequences is searched.
    cues: search algorithm|strategy, exploration, lookahead
    heads: search
    after: reasoning
    default: none
    techniques:
      beam:
        is: The best few partial solutions are kept at each depth.
        names: breadth-first search, BFS, beam search + step|thought|reasoning
        code: |
          \b(beam_(width|size)|n_select_sample)\b
      depth-first:
        is: One branch is followed until it fails, and the search then backtracks.
        names: depth-first search, DFS, DFSDT
      monte-carlo:
        is: Nodes are selected by an upper confidence bound, expanded, simulated, and their values backed up.
        names: Monte Carlo tree search, MCTS, UCT
        code: |
          (?i)\b(uct|ucb1?|mcts)\w*\(
      evolutionary:
        is: A population of solutions is mutated, recombined and selected over generations.
        names: evolutionary algorithm|search, mutation + crossover
        code: |
          (?i)\b(mutat|crossover)\w* && (?i)\b(population|generations?)\b

  team:
    is: Decides how many model agents take part and how they are organised.
    cues: number of agent, agent topology|organization|structure|architecture, multi-agent, collaboration, coordination, communication structure, arrangement of agent, ensemble of solver
    heads: collaboration, multi-agent framework
    default: single
    rank: core
    techniques:
      single:
        is: One agent does all the work, in one or several calls.
        names: single LLM|agent
        labels: none, one, single agent, solo
      multi-agent:
        is: Several agents with their own prompts work on the task together.
        names: multi-agent, multiple LLM? agent
        labels: multiple, multi
        beats: single
      pipeline:
        is: Agents with different jobs work in a fixed sequence, each passing its output to the next.
        names: assembly line, chat chain, waterfall, standardized operating procedure, sequential + agent + pipeline|workflow
        labels: sequential, chain, workflow, stages
        code: |
          \bProcess\.sequential\b|\bSequentialAgent\(
        code_hints: |
          ^[ \t]*\w+ = \w*Agent\w*\((?=(?s:.{0,4000}?)\n[ \t]*\w+ = \[?\w*Agent\w*\()
        kind_of: multi-agent
      parallel:
        is: Several agents answer independently, side by side, without seeing each other's work.
        names: independent agent, ensemble of agent|LLM, mixture-of-agents
        labels: ensemble, independent, panel, committee
        code: |
          ^[ \t]*(?!\w*(?:review|critic|verif|feedback|judge))\w+ = \[\s*\w*Agent\w*\([^\n]* for \w+(, \w+)? in
          \bfor (\w+, )?(agent|expert|solver) in \w*\(?\w*(agents|experts|solvers)\b|\bParallelAgent\(
          ^[ \t]*[\w, ]+ = (\w+)\((\[[^\]\n]+\]), [^\n]*\n[ \t]*[\w, ]+ = (?!\1\()\w+\(\2, 
        kind_of: multi-agent
        beats: pipeline
      debate:
        is: Agents see each other's answers and argue or update their own over rounds.
        names: multi-agent debate, debate + agent|round, round-table, group chat|discussion
        labels: peer, discussion
        code: |
          (?i)['"][^'"\n]*\b((an)?other ([\w-]+ )?(agent|expert|solver)s?|your peers?|debate)\b
          GroupChat\w*\(
        kind_of: multi-agent
        beats: parallel, pipeline
      router:
        is: A routing agent picks which specialist handles the task.
        names: router|routing agent, route + query|task + expert|agent, hand-off
        labels: routing, dispatch, dynamic assignment
        code: |
          (?i)['"][^'"\n]*\b(choose|select|pick|assign|route|allocate)\b[^'"\n]{0,50}\b(expert|specialist|agent|role)s?\b
          ^[ \t]*if ['"][\w ]+['"] in \w+\.content[^\n]*\n(?:[^\n]*\n){0,2}?[^\n]*agent\w*\(
          \bhandoffs ?= ?\[
        kind_of: multi-agent
        beats: parallel, pipeline, debate
      hierarchy:
        is: A manager agent delegates work to subordinate agents and integrates their results.
        names: orchestrator, manager|supervisor|leader|coordinator agent, delegate + sub-agent|agent, LLM as controller
        labels: hierarchical, centralized, manager
        code: |
          (?i)\b(manager|supervisor|orchestrator|coordinat(or|ion)|leader|senior)(_\w+)?_?agent\w* = |\bmanaged_agents ?=|Process\.hierarchical
        kind_of: multi-agent
        beats: parallel, pipeline

  personas:
    is: Decides whether agents are told to play particular roles or experts.
    cues: role assignment, persona, profile, role-playing, specialization, expert identity, specialist
    after: team
    default: none
    rank: core
    techniques:
      none:
        is: Agents are generic assistants, with no role to play.
        labels: generic, homogeneous
      fixed-roles:
        is: Each agent is given a role or expert persona that the designer wrote.
        names: role-playing, persona, assign + role + agent, role specialization|prompting|assignment, expert prompting
        labels: predefined, handcrafted, static, experts
        code: |
          \b(role|persona|backstory) ?= ?(?!['"](user|system|assistant|tool|helpful assistant)['"]|None)[\w'"]
          \b[Yy]ou are an? (?!helpful|AI\b|assistant)(\w+ ){0,3}(expert|professor|teacher|specialist|engineer|scientist|mathematician|analyst)
          Agent\w*\([^\n]*['"][\w ]+ (Expert|Specialist|Professor|Teacher)['"]
      generated-roles:
        is: The model itself invents or recruits the roles that suit each task.
        names: expert recruitment, dynamically|automatically generate|identify + agent|role|persona|expert
        labels: dynamic, generated
        code: |
          \brole ?= ?\w+(\[\w+\])?\.content\b
          (?i)['"][^'"\n]*\b(generate|propose|invent|recruit)\b[^'"\n]{0,30}\b(roles|personas|experts)\b
        beats: fixed-roles

  candidates:
    is: Decides how many candidate answers are produced, and what makes them differ.
    cues: sampling, number of sample|candidate|path, diversity, decoding
    after: reasoning
    default: one
    rank: core
    techniques:
      one:
        is: A single candidate answer is produced.
        names: greedy decoding
        labels: single, none, greedy
      several:
        is: Several candidate answers are produced.
        names: multiple|several candidate|solution + generate
        labels: multiple
        code_hints: |
          \b\w*(answers|solutions|candidates|responses)\.(append|extend)\(
        beats: one
      resampled:
        is: The same prompt is sampled several times at a raised temperature.
        names: use|apply|adopt|propose self-consistency, sample + multiple|diverse|several + reasoning path|chain, repeated sampling, best-of-N
        hints: self-consistency
        labels: temperature, sampling, multi-path
        code: |
          ^[ \t]*(?!\w*(?:review|critic|verif|feedback|judge))\w+ = \[\s*(await )?[\w.]+\((?![^\n]*\brole ?=)[^\n]* for \w+ in range\( && (?i)temperature|agent|llm
          ^[ \t]*for _ in range\([^\n]*\n(?:[^\n]*\n){1,3}?[ \t]*\w*(solutions|answers|candidates|samples)\.append\( && !(?i:feedback|previous|another)
          \b(n|num_samples|n_samples|num_return_sequences) ?= ?([2-9]|\d\d)\b && temperature
        kind_of: several
      varied-prompts:
        is: Each candidate comes from a different role, prompt or model.
        names: diverse prompt, prompt ensemble, different persona|perspective + answer|solution
        labels: perspectives, heterogeneous
        code: |
          \[\s*\w*Agent\w*\([^\n]* for (\w+, )?(?!_ |i )\w+ in (?!range) && !\w+s\[\w*(_id|choice\w*)\]\(
          ^[ \t]*[\w, ]+ = (\w+)\((\[[^\]\n]+\]), [^\n]*\n[ \t]*[\w, ]+ = (?!\1\()\w+\(\2, 
          \b(\w+) = \w*Agent\w*\((\[[^\]\n]*answer[^\]\n]*\])[^\n]*\n[ \t]*\w+ = \w*Agent\w*\(\2[^\n]*\n[ \t]*\w+ = \w*Agent\w*\(\2
        kind_of: several
      novelty-seeking:
        is: The model sees its earlier attempts and is asked for a different approach each time.
        names: quality-diversity, different from previous attempt|solution
        labels: diversity
        code: |
          (?i)['"][^'"\n]*\b(another|different|alternative|new)\b( \w+)? (way|approach|method|strategy)\b[^'"\n]{0,15}\b(solv|answer)
        kind_of: several

  answer-aggregation:
    is: Decides how several candidate answers become the final one.
    cues: aggregation, final decision|answer selection, ensembling, combine answer, consensus
    heads: voting, aggregation
    after: candidates, team, refinement
    default: none
    rank: core
    techniques:
      none:
        is: The only or the last answer is returned as it is.
        labels: last, single
      majority-vote:
        is: The most frequent answer among the candidates wins.
        names: majority vote|voting, plurality vote, most consistent|frequent|common answer, use|apply|adopt|propose self-consistency
        hints: self-consistency
        labels: vote, voting, majority, commonest
        code: |
          \.most_common\(|\bmax\([^\n]*key=\w+\.count\b|\bmode\(\w*answers
          (?i)\b(sc_?ensemble|majority(_vot\w+)?|self_?consistency)\(
      weighted-vote:
        is: Candidates vote with weights given by their confidence or a verifier's score.
        names: weighted majority? vote|voting, confidence-weighted
        code: |
          \w+\[[\w.]*(answer|content)[\w.()]*\] \+= (?!1\b)[\w.(]*(conf|weight|score)
        kind_of: majority-vote
      best-scored:
        is: Each candidate is scored by a verifier or by tests, and the highest is returned.
        names: best-of-N, highest-scoring|highest-ranked + candidate|solution|answer, re-rank + candidate|solution, verifier + select|rank
        labels: ranking, selection, verifier
        code: |
          \b(max|sorted)\([^\n]*key=lambda[^\n]*(score|conf|fitness|correct|rating|\[[012]\])|\.index\(max\(|argmax\(\w*scores
      model-decision:
        is: A further model call reads all the candidates and judges or synthesises the final answer.
        names: judge agent, aggregator + LLM|model|agent, final decision agent, synthesize + multiple|several|all|these response|answer, meta-reasoning, universal self-consistency
        labels: judge, llm judge, synthesis, summarizer
        code: |
          (?i)['"][^'"\n]*\b(all|above|these|synthesi[sz]e|combine|integrate|aggregate|consolidate|given|based on)\b[^'"\n]{0,70}\b(answers|solutions|responses|insights|opinions|results|outputs)\b[^'"\n]{0,90}\b(final|best|consensus)\b
        code_hints: |
          (?i)\b(final_decision|judge|aggregat\w+|synthesi\w+|consensus)\w*\(
      consensus:
        is: Discussion goes on until the agents agree.
        names: reach|until consensus, converge + common|single|shared answer
        code: |
          len\(set\([^\n]*\)\) == 1

  refinement:
    is: Decides whether an answer is criticised and revised, and where the feedback comes from.
    cues: reflection, self-correction, feedback source, critique, revision, refinement, verification, checking, review, revise draft
    heads: reflection, refinement, feedback, critic
    after: reasoning
    default: none
    rank: core
    techniques:
      none:
        is: The first answer stands, with no review or revision.
      self-critique:
        is: The same model reflects on its own answer and revises it.
        names: self-refine|self-refinement, self-reflection|self-reflect, self-critique, self-correction, self-feedback, self-verification, verification question, verbal reinforcement|feedback
        labels: self, reflection, intrinsic, self-feedback, self-review
        code: |
          (?i)['"][^'"\n]*\b(reflect on|(review|check|critique|improve|refine|reconsider) your\b|where you could go wrong)
          (?i)['"][^'"\n]*\b(review|verify|critique)\b[^'"\n]{0,20}\b(solution|answer|reasoning|attempt) && !(?i:(critic|verif|review|feedback|evaluat|validat)\w*) = \[?\w*Agent\w*\(
      critic-agent:
        is: A separate critic or verifier agent reviews the answer, and its feedback drives a revision.
        names: critic|reviewer|verifier|evaluator agent|model + feedback, feedback from + critic|reviewer
        labels: critic, verifier, external critic, reviewer
        code: |
          (?i:\b\w*(critic|critique|verif|review|feedback|evaluat|validat|checker)\w*) = \[?\s*\w*(Agent|LLM|Chain)\w*\(
          \bself\.(review|critic|critique|verifier)\w*\( && \bself\.(revise|refine)\w*\(
        beats: self-critique
      peer-review:
        is: The agents that answered review each other's answers and then revise their own.
        names: peer review|feedback|critique, cross-examination
        labels: peer
        code: |
          (?i)\bpeer[-_ ](review|feedback|critique) && \bfor\b
          \bif (i != j|j != i)\b && (?i)review|critiq|feedback
        kind_of: critic-agent
      execution-feedback:
        is: Results of running code, tests or tools are fed back to correct the answer.
        names: execution feedback|error|result + refine|fix|correct|debug, self-debugging, unit test + feedback, environment|compiler|tool feedback, tool-interactive
        labels: external, environment, tests
        code: |
          (?i)\b(run_(tests?|examples|code)\w*|exec|execute_code)\( && (?i)feedback|traceback|stderr && \b(for|while)\b
        beats: self-critique, critic-agent
      human-feedback:
        is: A person reviews the answer and gives corrections.
        names: human-in-the-loop, user feedback
        labels: human
        code: |
          (?<![\w.])input\(|human_input_mode ?= ?['"]ALWAYS
        beats: self-critique

  control-flow:
    is: Decides whether the calls run once, for a set number of rounds, or until a condition is met.
    cues: control flow, iteration, stopping criterion|rule, termination, loop, round
    after: refinement
    default: single-pass
    techniques:
      single-pass:
        is: Each step runs once, with no loop over rounds.
        labels: none, once, one-shot
      fixed-rounds:
        is: The loop runs for a set number of rounds.
        names: fixed number of round|iteration, multiple round
        labels: fixed
        code: |
          (?i)^\s*for \w+ in range\((\d, )?[\w.]*(max|round|iter|attempt|turn|generation|cycle)\w*
          ^[ \t]*for \w+ in range\(\d\):[^\n]*\n(?:[^\n]*\n){0,12}?[^\n]*(?i:feedback|refine|review)
      until-accepted:
        is: The loop ends early once a check accepts the answer, or the agent declares that it is done.
        names: until + stopping condition|criterion, until + correct|satisfied|pass|solved
        labels: adaptive, early stop, conditional, until correct, until done
        code: |
          (?i)^[ \t]+if [^\n]*(correct|valid|verif|satisf|done|finish|final|pass|confiden|approv|consensus|True)[^\n]*\n(?:[^\n]*\n){0,2}?[ \t]*(break|return)\b && \b(for|while)\b
        beats: fixed-rounds

  tools:
    is: Decides which external tools the agent can call.
    cues: tool use, action space, external tool|resource, function calling
    heads: tool, interface
    after: task-planning
    default: none
    rank: core
    techniques:
      none:
        is: The model works from its own knowledge, with no tool.
        labels: text, text only
      tool-calls:
        is: The model calls external functions or APIs and reads their results.
        names: tool use|call|calling|learning, function calling, API call, external tool
        labels: api, tools, external
        code: |
          \btools ?= ?[\[\w](?!one)|\btool_calls\b|\bbind_tools\(
      search:
        is: The agent queries a search engine or a document store.
        names: search engine|API|tool, web search, Wikipedia API, retrieval-augmented
        labels: retrieval
        code: |
          (?i)\b(web_?search|google_?search|wikipedia|tavily|serpapi|duckduckgo)\w*[(.]|\bretriever\.\w+\(
        kind_of: tool-calls
      code-execution:
        is: The agent runs code in an interpreter or a shell.
        names: Python|code interpreter, code execution, executable code|program, execute + generated code|program
        labels: interpreter, code
        code: |
          (?<![\w.])exec\(|\bsubprocess\.(run|Popen)\(|(?i:python_?(repl|interpreter|executor)|\brun_(code|examples)|\bexecute_code)\w*\(
        kind_of: tool-calls
      computer:
        is: The agent operates a browser or a graphical interface.
        names: web browser|browsing, accessibility tree, GUI + click|screenshot
        labels: browser
        code: |
          \b(playwright|selenium|pyautogui)\b|\bpage\.(click|goto)\(
        kind_of: tool-calls
      made-tools:
        is: The agent writes new tools of its own and reuses them.
        names: tool creation|making|maker, create + own|reusable tool
        kind_of: tool-calls

  memory:
    is: Decides what the agent keeps from earlier steps or tasks beyond its current prompt.
    cues: memory, experience, history, long-term storage
    heads: memory
    default: none
    rank: core
    techniques:
      none:
        is: Nothing is kept beyond what the current prompt holds.
        labels: context only, short-term, stateless
      working-memory:
        is: A shared record of earlier results is built up during the task and shown to later calls.
        names: working memory, blackboard, shared memory|workspace, shared message pool
        labels: buffer, scratchpad
        code: |
          (?i)\b\w*(memory|blackboard|knowledge_base|repository)\w*(\[[^\n]*\])?\.(append|extend|add|update)\(|ConversationBuffer\w*\(
          (?i)\bmemory_?\w*agent\w*\(
      summarized:
        is: Older history is compressed into summaries, or paged out of the context.
        names: summarize + history|conversation, context compression|compaction, virtual context, recursive summary
        code: |
          ConversationSummary\w*\(|(?i:summari[sz]e (the|this) (conversation|history))
        beats: working-memory
      reflections:
        is: Lessons drawn from earlier trials are stored as text and added to later attempts.
        names: episodic memory, reflection + memory, insight + past|previous experience|trajectory
        labels: episodic, experience
        code: |
          \b(reflections|lessons)\w*(\.append\(| \+= )
        beats: working-memory
      retrieved:
        is: Past records are kept in a long-term store, and the most relevant are retrieved by similarity.
        names: long-term memory, memory stream|bank|retrieval, vector database|store + memory, retrieve + relevant memory
        labels: long-term, vector
        code: |
          (?i)\bmemory\w*\.(search|retrieve|query|similarity_search)\(
        beats: working-memory
      skill-library:
        is: Procedures that worked are stored as reusable skills or workflows.
        names: skill library, workflow|procedural memory, thought template
        beats: working-memory, retrieved

  demonstrations:
    is: Decides which worked examples the prompt holds.
    cues: in-context example, exemplar, shot, demonstration
    techniques:
      zero-shot:
        is: The prompt holds only an instruction, with no examples.
        names: zero-shot chain-of-thought|CoT|reasoner|reasoning
        hints: zero-shot
        labels: none, instruction only
        code_hints: |
          (?i)\w*(prompt|instruction)\w* = \(?\s*f?['"]+\w+ \w+ \w+ && !(?i:example|few_?shot|demo)
      few-shot:
        is: A fixed set of worked examples, written by hand, is shown before the question.
        names: few-shot prompt|prompting|exemplar|example|demonstration|trajectory, in-context example|exemplar|demonstration, exemplar, example + demonstrate + prompt
        hints: few-shot, demonstration, in-context learning
        labels: manual, fixed, hand-written, human-written
        code: |
          (?i)\bfew_?shot\w*\b|\bexemplars\b
      selected:
        is: Examples are retrieved or generated automatically for each question or task.
        names: automatically construct|select|generate + demonstration|exemplar, retrieve + similar example|demonstration, demonstration|exemplar|example selection, select + most + example|question|exemplar, self-generated demonstration|exemplar|example, pseudo-demonstration
        labels: automatic, auto, retrieved, picked
        code: |
          ExampleSelector\w*\(|BootstrapFewShot\w*\(|KNNFewShot\(
        kind_of: few-shot
        beats: zero-shot

  agent-learning:
    is: Decides whether the agent is improved by training or optimisation, or only prompted.
    cues: training, fine-tuning, learning, optimization of agent
    default: none
    techniques:
      none:
        is: A frozen model is only prompted, with no training.
        names: without + fine-tuning|training, training-free, frozen LLM|model, off-the-shelf
        labels: prompting, frozen
      fine-tuning:
        is: The model's weights are fine-tuned on successful trajectories or rationales.
        names: fine-tune + trajectory|rationale, instruction tuning + agent|tool, supervised fine-tuning
        labels: sft
      reinforcement:
        is: The model's weights are trained by reinforcement learning from task rewards.
        names: PPO, GRPO, train + with|via|using reinforcement learning
        labels: rl
        beats: fine-tuning
      prompt-optimization:
        is: The prompts or the workflow are searched or rewritten automatically against a score.
        names: prompt|workflow optimization, textual gradient, automatic prompt engineering, meta agent + design|program

  shared/backbone: {rank: hidden}
  shared/learner: {rank: hidden}
  shared/loss: {rank: hidden}
  shared/pooling: {rank: hidden}
  shared/attention-pattern: {rank: hidden}
  shared/pretraining: {rank: hidden}
  shared/ensembling: {rank: hidden}
  shared/distillation: {rank: hidden}
  shared/regularization: {rank: hidden}
