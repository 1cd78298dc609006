const PATHS = {
  pin: "M12 21s7-6.1 7-11.5a7 7 0 0 0-14 0C5 14.9 12 21 12 21Zm0-9a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5Z",
  locate: "m20 4-7 16-2-7-7-2 16-7Z",
  bag: "M5 8h14l1 12H4L5 8Zm4 3V7a3 3 0 0 1 6 0v4",
  person: "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8Zm-7 8c1-3 3.5-4.5 7-4.5s6 1.5 7 4.5",
  search: "M11 18a7 7 0 1 0 0-14 7 7 0 0 0 0 14Zm5-2 4 4",
  back: "M19 12H5m6-6-6 6 6 6",
  forward: "M5 12h14m-6-6 6 6-6 6",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  cross: "m7 7 10 10M17 7 7 17",
  check: "m6 12.5 4 4 8-9",
  dish: "M3 18h18M5 18a7 7 0 0 1 14 0m-7-7V8m-2 0h4",
};

export const Icon = ({ name }: { name: keyof typeof PATHS }) => (
  <svg className="icon" viewBox="0 0 24 24" aria-hidden>
    <path d={PATHS[name]} />
  </svg>
);
