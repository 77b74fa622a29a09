import "@fontsource-variable/inter/wght.css";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/room.css";
import "./styles/panels.css";
import "./styles/angles.css";
import "./styles/recordings.css";
import "./styles/subscribe.css";
import { Dashboard } from "./dashboard";
import { setUpSubscribeDialog } from "./panels/subscribe";
import { Api } from "./service/api";
import { takeToken } from "./service/token";
import { SetupDialog } from "./setup/dialog";

const api = new Api(takeToken());
new Dashboard(api).start();
setUpSubscribeDialog(api.base, api.token !== null);
new SetupDialog(api);
