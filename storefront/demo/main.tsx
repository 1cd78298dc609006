import "./demo.css";

import { start } from "@/start";

import { Panel } from "./Panel";
import { Phone } from "./Phone";

void start(
  <>
    <Panel />
    <Phone />
  </>,
);
